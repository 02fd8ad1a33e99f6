//! Values kept in the browser, as JSON under `gridhall.v<version>.<name>`. A new format takes a new version.
//!
//! Tabs share the device's values. So a page changes one with [`Slot::update`], rather than saving a copy that it
//! read earlier, and shows what the others do with [`use_other_tabs`].

use std::cell::RefCell;

use gloo::events::EventListener;
use gloo::utils::window;
use js_sys::Reflect;
use serde::Serialize;
use serde::de::DeserializeOwned;
use web_sys::Storage;
use yew::prelude::*;

thread_local! {
    /// The keys and values that storage refused, being blocked or full. They last as long as the document.
    static UNSAVED: RefCell<Vec<(String, String)>> = const { RefCell::new(Vec::new()) };
}

/// A place for one value.
#[derive(Clone, PartialEq)]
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
        serde_json::from_str(&self.read()?).ok()
    }

    /// False if storage is blocked or full. This document can then still load the value.
    pub fn save<T: Serialize + ?Sized>(&self, value: &T) -> bool {
        serde_json::to_string(value).is_ok_and(|json| self.write(json))
    }

    /// Changes what is stored at this moment, or else the default. False if storage is blocked or full.
    pub fn update<T: Default + Serialize + DeserializeOwned>(&self, change: impl FnOnce(&mut T)) -> bool {
        let mut value: T = self.load().unwrap_or_default();
        let before = serde_json::to_string(&value).ok();
        change(&mut value);
        let is_unchanged = serde_json::to_string(&value).ok() == before;
        if is_unchanged && self.unsaved().is_none() {
            return true;
        }
        self.save(&value)
    }

    pub fn clear(&self) {
        self.forget_unsaved();
        if let Some(area) = &self.area {
            let _ = area.remove_item(&self.key);
        }
    }

    fn read(&self) -> Option<String> {
        self.unsaved().or_else(|| self.area.as_ref()?.get_item(&self.key).ok()?)
    }

    fn write(&self, json: String) -> bool {
        self.forget_unsaved();
        let is_saved = self.area.as_ref().is_some_and(|area| area.set_item(&self.key, &json).is_ok());
        if !is_saved {
            UNSAVED.with_borrow_mut(|unsaved| unsaved.push((self.key.clone(), json)));
        }
        is_saved
    }

    fn unsaved(&self) -> Option<String> {
        UNSAVED.with_borrow(|unsaved| {
            let (_, json) = unsaved.iter().find(|(key, _)| *key == self.key)?;
            Some(json.clone())
        })
    }

    fn forget_unsaved(&self) {
        UNSAVED.with_borrow_mut(|unsaved| unsaved.retain(|(key, _)| *key != self.key));
    }

    /// A page in the back-forward cache hears no `storage` events, so its return counts as one.
    fn watch(&self, onchange: Callback<()>) -> [EventListener; 2] {
        ["storage", "pageshow"].map(|name| {
            let (key, onchange) = (self.key.clone(), onchange.clone());
            EventListener::new(&window(), name, move |event| {
                // An event that names no key is about all of them.
                let changed = Reflect::get(event, &"key".into()).ok().and_then(|key| key.as_string());
                if changed.is_none_or(|changed| changed == key) {
                    onchange.emit(());
                }
            })
        })
    }
}

/// Calls `reload` whenever another tab may have changed the slot's value.
#[hook]
pub fn use_other_tabs<F: Fn() + 'static>(slot: Slot, reload: F) {
    let latest = use_mut_ref(Callback::<()>::noop);
    latest.replace(Callback::from(move |()| reload()));
    // Not an effect, which would miss a change made between the first render and itself.
    use_memo(slot, move |slot| {
        slot.watch(Callback::from(move |()| {
            let reload = latest.borrow().clone();
            reload.emit(());
        }))
    });
}
