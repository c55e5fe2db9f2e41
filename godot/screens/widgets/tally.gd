class_name Tally
extends HFlowContainer
## The level that a run reached, the foes that it slew, and how long it took.


func show_run(run: Dictionary) -> void:
	(%Level as Label).text = str(run.level)
	(%Kills as Label).text = str(run.kills)
	(%Time as Label).text = RecordWords.clock(run.seconds)
