//! Making a row from its fields, and saying in plain words what is wrong with one.

use std::fmt;

use brain_games::text::quote;
use serde::de::value::MapAccessDeserializer;
use serde::de::{self, DeserializeOwned, DeserializeSeed, IntoDeserializer, MapAccess, Visitor};
use serde::{Deserializer, forward_to_deserialize_any};
use serde_json::Value;

pub(super) struct Field {
    pub(super) name: String,
    /// A list or an object is empty here, since no row has a use for what is in one.
    pub(super) value: Value,
    pub(super) line: usize,
}

#[derive(Debug)]
pub(super) struct Fault {
    pub(super) reason: String,
    /// The line of the field at fault, if it is there.
    pub(super) line: Option<usize>,
}

pub(super) fn row<T: DeserializeOwned>(fields: &[Field]) -> Result<T, Fault> {
    T::deserialize(MapAccessDeserializer::new(Unread(fields)))
}

/// Hands out fields, and adds a field's name to whatever its type has against its value.
struct Unread<'a>(&'a [Field]);

impl<'de> MapAccess<'de> for Unread<'_> {
    type Error = Fault;

    fn next_key_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Fault> {
        let name = self.0.first().map(|field| field.name.as_str());
        name.map(|name| seed.deserialize(name.into_deserializer())).transpose()
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, Fault> {
        let field = self.0.split_off_first().expect("serde asks for a value only after its key");
        seed.deserialize(field).map_err(|fault| match fault.line {
            Some(_) => fault,
            None => Fault {
                reason: format!(
                    "\"{}\" is wrong: {}",
                    field.name,
                    fault.reason.trim_end_matches('.')
                ),
                line: Some(field.line),
            },
        })
    }
}

/// A value as a message shows it.
pub(super) fn describe(value: &Value) -> String {
    match value {
        Value::String(text) => format!("the text {}", quote(text)),
        Value::Array(_) => "a list".to_owned(),
        Value::Object(_) => "an object".to_owned(),
        other => other.to_string(),
    }
}

impl Field {
    fn is_not(&self, wanted: &str) -> Fault {
        let reason = format!("\"{}\" is {}, not {wanted}", self.name, describe(&self.value));
        Fault { reason, line: Some(self.line) }
    }

    fn whole_number<T: TryFrom<i64> + fmt::Display>(&self, least: T, most: T) -> Result<T, Fault> {
        let number = self.value.as_i64().and_then(|number| number.try_into().ok());
        number.ok_or_else(|| self.is_not(&format!("a whole number from {least} to {most}")))
    }
}

impl<'de> Deserializer<'de> for &Field {
    type Error = Fault;

    /// Whatever is neither a number nor true or false is written as text.
    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_str(self.value.as_str().ok_or_else(|| self.is_not("text in quotes"))?)
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_bool(self.value.as_bool().ok_or_else(|| self.is_not("true or false"))?)
    }

    fn deserialize_u32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_u32(self.whole_number(u32::MIN, u32::MAX)?)
    }

    fn deserialize_i32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_i32(self.whole_number(i32::MIN, i32::MAX)?)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        if self.value.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_unit()
    }

    forward_to_deserialize_any! {
        i8 i16 i64 u8 u16 u64 f32 f64 char str string bytes byte_buf unit unit_struct
        newtype_struct seq tuple tuple_struct map struct enum identifier
    }
}

impl de::Error for Fault {
    fn custom<T: fmt::Display>(reason: T) -> Self {
        Self { reason: reason.to_string(), line: None }
    }

    fn missing_field(name: &'static str) -> Self {
        Self::custom(format!("\"{name}\" is missing"))
    }

    fn duplicate_field(name: &'static str) -> Self {
        Self::custom(format!("\"{name}\" is there twice"))
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.reason)
    }
}

impl std::error::Error for Fault {}
