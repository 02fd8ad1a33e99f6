use std::{fmt, marker::PhantomData};

use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{self, DeserializeOwned, MapAccess, Visitor},
    ser,
};
use serde_json::{Value, value::RawValue};

/// The fields of a message that only its game understands.
///
/// They are kept as the text of a JSON object, which is many times smaller than a tree of values, and is
/// copied into a message without being taken apart.
#[derive(Clone, Debug)]
pub struct GameData(Box<str>);

impl GameData {
    /// `fields` is a struct or a tagged enum. Anything that is not a JSON object has no fields.
    pub fn of(fields: &impl Serialize) -> Self {
        match serde_json::to_string(fields) {
            Ok(json) if json.starts_with('{') => Self(json.into()),
            _ => Self::default(),
        }
    }

    pub fn read<T: DeserializeOwned>(&self) -> Result<T, serde_json::Error> {
        serde_json::from_str(&self.0)
    }

    pub fn as_json(&self) -> &str {
        &self.0
    }

    pub fn has_field(&self, name: &str) -> bool {
        self.fields().is_ok_and(|fields| fields.0.iter().any(|(own, _)| own == name))
    }

    /// The fields of all of `parts`. Where two have the same name, the later one counts.
    pub fn merged(parts: &[Self]) -> Self {
        let mut merged: Vec<(String, &RawValue)> = Vec::new();
        for (name, value) in parts.iter().flat_map(Self::fields).flat_map(|fields| fields.0) {
            match merged.iter_mut().find(|(earlier, _)| *earlier == name) {
                Some(field) => field.1 = value,
                None => merged.push((name, value)),
            }
        }
        Self::of(&Fields(merged))
    }

    fn fields(&self) -> Result<Fields<&RawValue>, serde_json::Error> {
        serde_json::from_str(&self.0)
    }
}

impl Default for GameData {
    fn default() -> Self {
        Self("{}".into())
    }
}

/// The order of the fields makes no difference.
impl PartialEq for GameData {
    fn eq(&self, other: &Self) -> bool {
        let tree = |data: &Self| data.read::<Value>().ok();
        self.0 == other.0 || (self.0.len() == other.0.len() && tree(self) == tree(other))
    }
}

impl Serialize for GameData {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.fields().map_err(ser::Error::custom)?.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for GameData {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let fields = Fields::<Value>::deserialize(deserializer)?;
        let json = serde_json::to_string(&fields).map_err(de::Error::custom)?;
        Ok(Self(json.into()))
    }
}

/// An object's fields in the order written, which a map would lose.
struct Fields<V>(Vec<(String, V)>);

impl<V: Serialize> Serialize for Fields<V> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, value)| (name, value)))
    }
}

impl<'de, V: Deserialize<'de>> Deserialize<'de> for Fields<V> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(FieldsVisitor(PhantomData))
    }
}

struct FieldsVisitor<V>(PhantomData<V>);

impl<'de, V: Deserialize<'de>> Visitor<'de> for FieldsVisitor<V> {
    type Value = Fields<V>;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Self::Value, A::Error> {
        let mut fields = Vec::new();
        while let Some(field) = object.next_entry()? {
            fields.push(field);
        }
        Ok(Fields(fields))
    }
}

#[cfg(test)]
mod tests {
    use super::GameData;

    fn data(json: &str) -> GameData {
        serde_json::from_str(json).unwrap()
    }

    #[test]
    fn fields_keep_their_order_but_are_compared_without_it() {
        let json = r#"{"b":1,"a":[2.5,null]}"#;
        assert_eq!(serde_json::to_string(&data(json)).unwrap(), json);
        assert_eq!(data(json), data(r#"{"a":[2.5,null],"b":1}"#));
        assert_ne!(data(json), data(r#"{"a":[2.5,null],"b":2}"#));
    }

    #[test]
    fn in_a_merge_the_later_value_counts() {
        let merged = GameData::merged(&[data(r#"{"b":1,"a":1}"#), data(r#"{"b":2,"c":3}"#)]);
        assert_eq!(merged.as_json(), r#"{"b":2,"a":1,"c":3}"#);
        assert!(merged.has_field("c") && !merged.has_field("d"));
    }
}
