class_name Tally
extends HFlowContainer
## The level that a run reached, the foes that it slew, and how long it took.


func show_score(score: RunView.Score) -> void:
	(%Level as Label).text = str(score.level)
	(%Kills as Label).text = str(score.kills)
	(%Time as Label).text = RecordWords.clock(score.seconds)
