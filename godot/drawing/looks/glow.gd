class_name Glow
extends Resource
## A pool of light cast by a prop or a piece of decor.

## Alpha is the strength at the centre.
@export var colour: Color = Color.WHITE
@export var radius: float = 40.0
## How much of the radius wavers: 0 is steady, 0.1 a flame.
@export_range(0.0, 0.5) var flicker: float = 0.0
## From the middle of the cell, in pixels.
@export var offset: Vector2 = Vector2.ZERO
