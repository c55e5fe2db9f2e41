//! The content's drawings, for `godot/addons/room_painter`. Each call takes and gives JSON.

use std::path::PathBuf;

use godot::prelude::*;
use hollowdeep_painter::{Edit, Folder, Kind};
use serde_json::{Value, json};

type Answer = Result<Value, Box<dyn std::error::Error>>;

#[derive(GodotClass)]
#[class(init, tool, base = RefCounted)]
struct NativePainter {
    folder: Option<Folder>,
}

/// Each answer holds an `answer`, or else a `fault`.
#[godot_api]
impl NativePainter {
    /// The folder's catalogue, or null if nothing has changed since it was last read.
    #[func]
    fn read(&mut self, root: GString) -> GString {
        let root = PathBuf::from(root.to_string());
        reply(|| {
            if self.folder.as_ref().is_some_and(|folder| folder.is_current(&root)) {
                return Ok(Value::Null);
            }
            self.folder = None;
            Ok(json!(self.folder.insert(Folder::read(&root)?).catalogue()))
        })
    }

    #[func]
    fn check(&self, edit: GString) -> GString {
        reply(|| Ok(json!(self.folder()?.check(&serde_json::from_str(&edit.to_string())?)?)))
    }

    #[func]
    fn refuse_id(&self, kind: GString, id: GString) -> GString {
        reply(|| {
            let kind: Kind = serde_json::from_value(kind.to_string().into())?;
            self.folder()?.refuse_id(kind, &id.to_string())?;
            Ok(Value::Null)
        })
    }

    #[func]
    fn save(&self, root: GString, edit: GString) -> GString {
        reply(|| {
            let edit: Edit = serde_json::from_str(&edit.to_string())?;
            Ok(json!(Folder::save(&PathBuf::from(root.to_string()), &edit)?))
        })
    }

    #[func]
    fn rescue(&self, path: GString, edit: GString) -> GString {
        reply(|| {
            let edit: Edit = serde_json::from_str(&edit.to_string())?;
            edit.drawing.rescue(&PathBuf::from(path.to_string()))?;
            Ok(Value::Null)
        })
    }

    fn folder(&self) -> Result<&Folder, &'static str> {
        self.folder.as_ref().ok_or("the content folder cannot be read")
    }
}

fn reply(answer: impl FnOnce() -> Answer) -> GString {
    let reply = match answer() {
        Ok(answer) => json!({ "answer": answer }),
        Err(fault) => json!({ "fault": fault.to_string() }),
    };
    GString::from(&reply.to_string())
}
