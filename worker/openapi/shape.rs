//! Small tools for making and reading schemas.

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde_json::Value;

/// Makes a schema, adding the types that it names to the generator.
pub(super) type Shape = fn(&mut SchemaGenerator) -> Schema;

pub(super) const fn shape_of<T: JsonSchema>() -> Shape {
    SchemaGenerator::subschema_for::<T>
}

pub(super) fn reference(name: &str) -> Schema {
    Schema::new_ref(format!("#/components/schemas/{name}"))
}

pub(super) fn variants_of(union: &mut Value) -> &mut Vec<Value> {
    union["oneOf"].as_array_mut().expect("the type is an enum")
}
