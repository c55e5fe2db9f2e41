class_name FigureLayer
extends Node
## Keeps one FigureSprite for each figure in sight, and for the dead until they fade.

const HERO: int = 0
const MOST_CORPSES: int = 12
## How far outside a body a tap still finds it.
const TAP_MARGIN: float = 8.0

## The y-sorted node that the figures stand in.
@export var standing: Node2D
## Under loot and telegraphs, where a corpse goes once it has fallen.
@export var lying: Node2D
@export var atlas: Atlas

var views: Dictionary[int, FigureSprite] = {}
## The uid of the hero's target, or -1.
var target: int = -1


func clear() -> void:
	for view: FigureSprite in views.values():
		view.free()
	views.clear()


func show_figures(figures: Array, ticked: bool) -> void:
	var absent: Dictionary[int, FigureSprite] = views.duplicate()
	for figure: Dictionary in figures:
		var uid: int = figure.uid
		if absent.erase(uid):
			views[uid].take(figure, ticked)
		else:
			views[uid] = FigureSprite.new()
			views[uid].atlas = atlas
			views[uid].begin(figure, uid == HERO)
			standing.add_child(views[uid])
	var lingering: int = absent.size()
	for uid: int in absent:
		var view: FigureSprite = absent[uid]
		if lingering > MOST_CORPSES and not view.shown.boss:
			lingering -= 1
			_remove(uid)
		elif not view.is_dead:
			view.is_leaving = true


func advance(delta: float, blend: float, grain: float, held: bool) -> void:
	for uid: int in views.keys():
		var view: FigureSprite = views[uid]
		view.advance(delta, 1.0 if view.is_leaving else blend, grain, held)
		if view.is_gone():
			_remove(uid)
		elif view.has_fallen() and view.get_parent() == standing:
			view.reparent(lying)


func hero() -> FigureSprite:
	return views[HERO]


## Null if it is out of sight.
func find(uid: int) -> FigureSprite:
	return views.get(uid)


## The boss on stage, living or dying, or null.
func boss() -> FigureSprite:
	for view: FigureSprite in views.values():
		if view.shown.boss and view.shown.doing != "asleep":
			return view
	return null


func living() -> Array[FigureSprite]:
	var found: Array[FigureSprite] = []
	for view: FigureSprite in views.values():
		if not view.is_dead and not view.is_leaving:
			found.append(view)
	return found


func feet() -> Array[Vector2]:
	var found: Array[Vector2] = []
	for view: FigureSprite in living():
		found.append(view.shown.at)
	return found


## The monster or ally nearest to a tap, or null.
func figure_at(point: Vector2) -> FigureSprite:
	var found: FigureSprite = null
	for view: FigureSprite in living():
		if view.is_hero or not view.body.grow(TAP_MARGIN).has_point(point - view.position):
			continue
		if found == null or point.distance_to(view.chest()) < point.distance_to(found.chest()):
			found = view
	return found


func _remove(uid: int) -> void:
	views[uid].free()
	views.erase(uid)
