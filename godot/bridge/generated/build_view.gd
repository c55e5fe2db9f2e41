# Written by `cargo xtask bindings`. Do not edit.
class_name BuildView
extends RefCounted
## The types of `hollowdeep_views::build`.

enum CharmKind {
	NONE = 0,
	## It takes a slot.
	CHARM = 1,
	DUO = 2,
	CURSE = 3,
	PATH = 4,
}

const CHARM_KIND_NAMES: Array[String] = ["", "charm", "duo", "curse", "path"]
