//! Reading a JSON value without keeping what is nested in it.

use std::cell::Cell;
use std::fmt;

use serde::Deserializer;
use serde::de::{DeserializeSeed, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::{Map, Value};

use super::fields::Field;

/// To bound the memory, an object's fields after so many are skipped. No row has half as many.
const MOST_FIELDS: usize = 64;
/// The fields after this much text are skipped too.
const MOST_BYTES: usize = 8 << 20;

pub(super) struct Item {
    /// A list or an object is empty here.
    pub(super) value: Value,
    /// The fields, if the value is an object and they were asked for.
    pub(super) fields: Vec<Field>,
    pub(super) line: usize,
}

pub(super) struct Shallow<'a> {
    line: &'a Cell<usize>,
    keeps_fields: bool,
    each: Option<&'a mut dyn FnMut(Item)>,
}

impl<'a> Shallow<'a> {
    pub(super) fn value(line: &'a Cell<usize>) -> Self {
        Self { line, keeps_fields: false, each: None }
    }

    pub(super) fn with_fields(line: &'a Cell<usize>) -> Self {
        Self { keeps_fields: true, ..Self::value(line) }
    }

    /// If the value is a list, `each` gets its items in turn, with their fields.
    pub(super) fn list(line: &'a Cell<usize>, each: &'a mut dyn FnMut(Item)) -> Self {
        Self { each: Some(each), ..Self::value(line) }
    }

    fn item(&self, value: impl Into<Value>) -> Item {
        Item { value: value.into(), fields: Vec::new(), line: self.line.get() }
    }
}

impl<'de> DeserializeSeed<'de> for Shallow<'_> {
    type Value = Item;

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<Item, D::Error> {
        from.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Shallow<'_> {
    type Value = Item;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a value")
    }

    fn visit_unit<E>(self) -> Result<Item, E> {
        Ok(self.item(()))
    }

    fn visit_bool<E>(self, value: bool) -> Result<Item, E> {
        Ok(self.item(value))
    }

    fn visit_i64<E>(self, value: i64) -> Result<Item, E> {
        Ok(self.item(value))
    }

    fn visit_u64<E>(self, value: u64) -> Result<Item, E> {
        Ok(self.item(value))
    }

    fn visit_f64<E>(self, value: f64) -> Result<Item, E> {
        Ok(self.item(value))
    }

    fn visit_str<E>(self, value: &str) -> Result<Item, E> {
        Ok(self.item(value))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Item, A::Error> {
        let list = self.item(Vec::<Value>::new());
        match self.each {
            Some(each) => {
                while let Some(item) = items.next_element_seed(Shallow::with_fields(self.line))? {
                    each(item);
                }
            }
            None => _ = IgnoredAny.visit_seq(items)?,
        }
        Ok(list)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Item, A::Error> {
        let (mut object, mut bytes) = (self.item(Map::new()), 0);
        while let Some(name) = entries.next_key::<String>()? {
            if self.keeps_fields && object.fields.len() < MOST_FIELDS && bytes < MOST_BYTES {
                let line = self.line.get();
                let value = entries.next_value_seed(Shallow::value(self.line))?.value;
                bytes += name.len() + value.as_str().map_or(0, str::len);
                object.fields.push(Field { name, value, line });
            } else {
                entries.next_value::<IgnoredAny>()?;
            }
        }
        Ok(object)
    }
}
