//! The document's named schemas.

use protocol::{ApiError, ClientMessage, ErrorCode, Event};
use schemars::{
    JsonSchema, Schema, SchemaGenerator,
    generate::{Contract, SchemaSettings},
    transform::RecursiveTransform,
};
use serde_json::{Map, Value, json};

use super::{
    games,
    shape::{Shape, reference, variants_of},
    wording,
};

/// An error from `/api/game`.
#[derive(JsonSchema)]
#[expect(dead_code, reason = "only its schema is used")]
pub(super) struct TableError {
    /// The same as `detail`.
    error: String,
    #[serde(flatten)]
    fields: ApiError,
}

/// Each direction has a generator, since a field that a request may leave out is null in a reply.
pub(super) struct Schemas {
    requests: SchemaGenerator,
    replies: SchemaGenerator,
}

impl Schemas {
    pub fn new() -> Self {
        let generator = |contract| {
            let mut settings = SchemaSettings::draft2020_12().with_transform(RecursiveTransform(mark_times));
            settings.definitions_path = "/components/schemas".into();
            settings.contract = contract;
            settings.into_generator()
        };
        Self { requests: generator(Contract::Deserialize), replies: generator(Contract::Serialize) }
    }

    pub fn request(&mut self, shape: Shape) -> Value {
        shape(&mut self.requests).to_value()
    }

    pub fn reply(&mut self, shape: Shape) -> Value {
        shape(&mut self.replies).to_value()
    }

    pub fn into_components(mut self) -> Map<String, Value> {
        games::complete_requests(&mut self.requests);
        games::complete_replies(&mut self.replies);
        let mut named = self.replies.take_definitions(true);
        for (name, schema) in self.requests.take_definitions(true) {
            let in_replies = named.entry(&name).or_insert_with(|| schema.clone());
            assert_eq!(*in_replies, schema, "{name} differs between requests and replies");
        }
        number_events(&mut named[&*Event::schema_name()]);
        name_variants(&mut named, &Event::schema_name(), "Event");
        name_variants(&mut named, &ClientMessage::schema_name(), "Message");
        add_statuses(&mut named[&*ErrorCode::schema_name()]);
        wording::name_the_games(&mut named);
        named.values_mut().for_each(wrap_extended_references);
        named
    }
}

/// JSON Schema allows fields beside a `$ref`, but generators of clients drop them. They keep those beside an `allOf`.
fn wrap_extended_references(schema: &mut Value) {
    match schema {
        Value::Array(parts) => parts.iter_mut().for_each(wrap_extended_references),
        Value::Object(parts) => {
            parts.values_mut().for_each(wrap_extended_references);
            if parts.contains_key("properties")
                && let Some(link) = parts.shift_remove("$ref")
            {
                parts.insert("allOf".into(), json!([{ "$ref": link }]));
            }
        }
        _ => {}
    }
}

fn mark_times(schema: &mut Schema) {
    for (name, field) in schema.get_mut("properties").and_then(Value::as_object_mut).into_iter().flatten() {
        if name.ends_with("_at") && field["type"] == "string" {
            field["format"] = "date-time".into();
        }
    }
}

/// `seq` is optional in [`Event`] only because errors have none.
fn number_events(event: &mut Value) {
    let mut seq = event["properties"]["seq"].take();
    seq["type"] = "integer".into();
    for variant in variants_of(event).iter_mut().filter(|each| each["properties"]["type"]["const"] != "error")
    {
        variant["properties"]["seq"] = seq.clone();
        variant["required"].as_array_mut().expect("the tag is required").push("seq".into());
    }
}

/// Gives each message of a union a schema of its own, such as `MatchEndEvent`, so that a route can answer
/// with just one and generated clients get a type for each.
fn name_variants(named: &mut Map<String, Value>, union: &str, suffix: &str) {
    let mut whole = named[union].take();
    let mut variants = Vec::new();
    let mut mapping = Map::new();
    for variant in variants_of(&mut whole) {
        let tag = variant["properties"]["type"]["const"].as_str().expect("messages are tagged").to_owned();
        let name: String =
            tag.split('_').map(|word| word[..1].to_uppercase() + &word[1..]).chain([suffix.into()]).collect();
        let link = reference(&name).to_value();
        mapping.insert(tag, link["$ref"].clone());
        variants.push(link);
        assert!(named.insert(name, variant.take()).is_none(), "a message's name is taken");
    }
    named[union] = json!({
        "description": whole["description"],
        "oneOf": variants,
        "discriminator": { "propertyName": "type", "mapping": mapping },
    });
}

fn add_statuses(codes: &mut Value) {
    for entry in variants_of(codes) {
        let code: ErrorCode =
            serde_json::from_value(entry["const"].clone()).expect("each error code has a doc comment");
        entry["x-status"] = code.status().into();
    }
}
