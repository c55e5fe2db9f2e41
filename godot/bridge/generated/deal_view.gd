# Written by `cargo xtask bindings`. Do not edit.
class_name DealView
extends RefCounted
## The types of `hollowdeep_views::deal`.

enum Leaning {
	NONE = 0,
	FAVOURED = 1,
	BARRED = 2,
}

const LEANING_NAMES: Array[String] = ["", "favoured", "barred"]
