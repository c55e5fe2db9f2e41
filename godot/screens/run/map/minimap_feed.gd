class_name MinimapFeed
extends RefCounted
## Asks the game for the map only when it can have changed.

var _game: Game
var _minimap: FloorMap
var _drawn_for := []


func _init(game: Game, minimap: FloorMap) -> void:
	_game = game
	_minimap = minimap


## For a change that moves neither the hero nor the ground.
func mark_stale() -> void:
	_drawn_for = []


func show_status(status: HudView.Status) -> void:
	# Sight follows the hero's cell.
	var now := [status.depth, status.cell, status.ground_revision]
	if now != _drawn_for:
		_drawn_for = now
		_minimap.show_map(_game.floor_map())
