# Written by `cargo xtask bindings`. Do not edit.
class_name ExportView
extends RefCounted
## The types of `hollowdeep_views::export`.

## Why it was not written. A file that was there is as it was.
enum Fault {
	NONE = 0,
	FULL = 1,
	UNWRITABLE = 2,
	## The call itself failed.
	FAILED = 3,
}

const FAULT_NAMES: Array[String] = ["", "full", "unwritable", "failed"]
