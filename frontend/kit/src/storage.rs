//! Values kept in the browser, as JSON under `gridhall.v<version>.<name>`. A new format takes a new version.

use gloo::utils::window;
use serde::Serialize;
use serde::de::DeserializeOwned;
use web_sys::Storage;

/// A place for one value.
pub struct Slot {
    key: String,
    /// `None` where the browser blocks storage.
    area: Option<Storage>,
}

impl Slot {
    /// Lasts across visits, and is shared by tabs.
    pub fn device(name: &str, version: u8) -> Self {
        Self::new(name, version, window().local_storage().ok().flatten())
    }

    /// Lasts until this tab closes.
    pub fn tab(name: &str, version: u8) -> Self {
        Self::new(name, version, window().session_storage().ok().flatten())
    }

    fn new(name: &str, version: u8, area: Option<Storage>) -> Self {
        Self { key: format!("gridhall.v{version}.{name}"), area }
    }

    /// `None` if nothing readable is there.
    pub fn load<T: DeserializeOwned>(&self) -> Option<T> {
        serde_json::from_str(&self.area.as_ref()?.get_item(&self.key).ok()??).ok()
    }

    /// False if storage is blocked or full.
    pub fn save<T: Serialize + ?Sized>(&self, value: &T) -> bool {
        let (Some(area), Ok(json)) = (&self.area, serde_json::to_string(value)) else { return false };
        area.set_item(&self.key, &json).is_ok()
    }

    pub fn clear(&self) {
        if let Some(area) = &self.area {
            let _ = area.remove_item(&self.key);
        }
    }
}
