class_name FigureLayer
extends Node
## Keeps one FigureSprite for each figure in sight, and for the dead until they fade.

const MOST_CORPSES: int = 12
## How far outside a body a tap still finds it.
const TAP_MARGIN: float = 8.0

## The y-sorted node that the figures stand in.
@export var standing: Node2D
## Under pickups and telegraphs, where a corpse goes once it has fallen.
@export var lying: Node2D
@export var preloader: ArtPreloader

var sprites: Dictionary[int, FigureSprite] = {}
## The uid of the hero's target, or -1.
var target: int = -1
## The uid of the foe that the player has picked out, or -1.
var chosen: int = -1


func clear() -> void:
	for sprite: FigureSprite in sprites.values():
		sprite.free()
	sprites.clear()


func show_figures(figures: Array[StageView.Figure], ticked: bool) -> void:
	var absent: Dictionary[int, FigureSprite] = sprites.duplicate()
	for figure: StageView.Figure in figures:
		var uid: int = figure.uid
		if absent.erase(uid):
			sprites[uid].take(figure, ticked)
		else:
			sprites[uid] = FigureSprite.new()
			sprites[uid].atlas = preloader.atlas
			sprites[uid].status_looks = preloader.statuses
			sprites[uid].begin(figure, uid == Core.HERO)
			sprites[uid].wind_up(figure.attack)
			standing.add_child(sprites[uid])
	var lingering: int = absent.size()
	for uid: int in absent:
		var sprite: FigureSprite = absent[uid]
		if lingering > MOST_CORPSES and not sprite.shown.is_boss:
			lingering -= 1
			_remove(uid)
		elif not sprite.is_dead:
			sprite.is_leaving = true


func wind_up(uid: int, attack: String) -> void:
	if sprites.has(uid):
		sprites[uid].wind_up(attack)


## By its gear id. Empty for the class's starting weapon.
func show_weapon(weapon: String) -> void:
	hero().arm(preloader.armed(hero().shown.id, weapon))


func advance(delta: float, blend: float, grain: float, held: bool) -> void:
	for uid: int in sprites.keys():
		var sprite: FigureSprite = sprites[uid]
		sprite.advance(delta, 1.0 if sprite.is_leaving else blend, grain, held)
		if sprite.is_gone():
			_remove(uid)
		elif sprite.has_fallen() and sprite.get_parent() == standing:
			sprite.reparent(lying)


func outline_foes(is_outlined: bool) -> void:
	for sprite: FigureSprite in sprites.values():
		sprite.outline(is_outlined)


func hero() -> FigureSprite:
	return sprites[Core.HERO]


## Null if it is out of sight.
func find(uid: int) -> FigureSprite:
	return sprites.get(uid)


## The boss on stage, living or dying, or null.
func boss() -> FigureSprite:
	for sprite: FigureSprite in sprites.values():
		if sprite.shown.is_boss and sprite.shown.doing != StageView.Doing.ASLEEP:
			return sprite
	return null


func living() -> Array[FigureSprite]:
	var found: Array[FigureSprite] = []
	for sprite: FigureSprite in sprites.values():
		if not sprite.is_dead and not sprite.is_leaving:
			found.append(sprite)
	return found


func feet() -> Array[Vector2]:
	var found: Array[Vector2] = []
	for sprite: FigureSprite in living():
		found.append(sprite.shown.at)
	return found


## The monster or ally nearest to a tap, or null.
func figure_at(point: Vector2) -> FigureSprite:
	var found: FigureSprite = null
	for sprite: FigureSprite in living():
		if sprite.is_hero or not sprite.body.grow(TAP_MARGIN).has_point(point - sprite.position):
			continue
		if found == null or point.distance_to(sprite.chest()) < point.distance_to(found.chest()):
			found = sprite
	return found


func _remove(uid: int) -> void:
	sprites[uid].free()
	sprites.erase(uid)
