class_name StagedCase
extends RunCase
## A run screen on a sandbox's run, which can be given any charm and any wax.


func staged_game(class_id := "warden") -> Game:
	var staged := Game.new()
	assert_true(staged.sandbox_open(Flags.new([], true).content_dir()))
	staged.sandbox_start("mossroot", class_id, 1)
	return staged


func give(staged: Game, charms: Array):
	for charm in charms:
		staged.sandbox_take("charm", charm, ItemView.Rarity.COMMON, 0)


## Those of a school that any class may hold.
func common_charms(staged: Game) -> Array:
	return staged.ids("charm").filter(_is_common.bind(staged))


## Raises monsters a few cells from the hero, and lets them wake.
func raise(staged: Game, count: int, monster := "cellar_rat"):
	for nth in count:
		staged.sandbox_raise(monster, "", staged.status().cell + Vector2i(nth * 2 - count + 1, -2))
	for _tick in 60:
		if not staged.status().flame.is_burning or not staged.frame().has_target:
			staged.step(Vector2.ZERO)


func said() -> String:
	return text_of(screen.hud.explanation)


func _is_common(id: String, staged: Game) -> bool:
	var charm := definition(staged, "charm", id)
	return charm.school != null and charm["class"] == null
