# Written by `cargo xtask bindings`. Do not edit.
class_name Core
extends RefCounted
## The numbers of the rules that the screen must share.

const TICKS_PER_SECOND := 30
## A cell's width, in pixels.
const CELL := 16
## The hero's uid.
const HERO := 0
## No more of a chosen file need be read.
const MOST_FILE_BYTES := 8388608
## Of the declarations that these scripts were written from.
const FINGERPRINT := "a45e0ab2674f719e"
