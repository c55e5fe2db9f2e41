class_name GainRow
extends EntryRow
## One thing that a run has won for good.


func show_coin(text: String) -> void:
	(%Coin as SignLine).show_line(Chip.COIN, text, &"CoinLabel")


func show_note(text: String) -> void:
	Nodes.write(%Note, text)


func sparkle() -> void:
	var sparks: CPUParticles2D = %Sparks
	sparks.color = Colours.of.reward
	sparks.emitting = Settings.current().flashes
