//! The script with a typed method for each call.

use hollowdeep_views::wire::{Members, Type};

use super::{script::Script, types};
use crate::{call::Call, calls};

const CLASS: &str = "GameCalls";

pub fn write() -> Script {
    let docs = ["A typed method for each call of `hollowdeep_calls`. Use `Game`, which carries them there."];
    let mut script = Script::after("# gdlint: disable=max-public-methods\n", CLASS, &docs);
    for call in calls::all() {
        write_call(&mut script, call);
    }
    script.blank(2);
    script.docs(0, &["Returns the library's answer, or `on_failure`."]);
    script.line(0, "func _ask(_call_name: String, _arguments: Array, on_failure: Variant) -> Variant:");
    script.line(1, "return on_failure");
    script
}

fn write_call(script: &mut Script, call: &Call) {
    let (parameters, returns) = ((call.parameters)(), (call.returns)());
    let declared: Vec<_> =
        parameters.iter().map(|each| format!("{}: {}", each.name, types::name(&each.ty, CLASS))).collect();
    let sent: Vec<_> = parameters.iter().map(|each| types::write(&each.ty, each.name)).collect();
    let asked = [format!("\"{}\"", call.name), format!("[{}]", sent.join(", ")), on_failure(call, &returns)];
    let read = types::read(&returns, "wire", CLASS);
    script.blank(2);
    script.docs(0, call.docs);
    script.bracketed(
        0,
        &format!("func {}(", call.name),
        &declared,
        &format!(") -> {}:", types::name(&returns, CLASS)),
    );
    if matches!(returns, Type::Nothing) {
        script.bracketed(1, "_ask(", &asked, ")");
    } else if read == "wire" {
        script.bracketed(1, "return _ask(", &asked, ")");
    } else {
        script.bracketed(1, "var wire: Variant = _ask(", &asked, ")");
        script.line(1, format!("return {read}"));
    }
}

/// What the method returns after it has reported an error, since GDScript cannot throw.
fn on_failure(call: &Call, ty: &Type) -> String {
    assert!(!types::needs_flag(ty), "`{}` cannot return an absent number or place", call.name);
    match ty {
        Type::Nothing => "null".into(),
        Type::Bool => "false".into(),
        Type::Int | Type::Float => "0".into(),
        Type::List(_) => "[]".into(),
        Type::Map(..) => "{}".into(),
        Type::Optional(inner) => on_failure(call, inner),
        Type::Declared(declare) => {
            let Members::Enum(variants) = declare().members else { return "null".into() };
            // `NONE` would read as success.
            let can_fail = variants.iter().any(|variant| variant.name == "Failed");
            assert!(can_fail, "`{}` returns an enum that has no `Failed`", call.name);
            format!("{}.FAILED", types::name(ty, CLASS))
        }
        Type::Id(_) | Type::Text | Type::Point | Type::Cell | Type::Rect | Type::Bytes => {
            format!("{}()", types::name(ty, CLASS))
        }
    }
}
