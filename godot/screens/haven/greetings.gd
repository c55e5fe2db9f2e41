class_name Greetings
extends RefCounted
## What the Haven's people say. The first line is for a newcomer, and the rest take turns, run by run.


static func line(place: String, runs: int) -> String:
	var lines := Greetings.new().lines_of(place)
	if lines.is_empty():
		return ""
	return lines[0 if runs == 0 else 1 + (runs - 1) % (lines.size() - 1)]


func lines_of(place: String) -> Array[String]:
	match place:
		"smith":
			return [
				tr("Bring iron. Bring coin. Bring yourself, if you can."),
				tr("Back already. Most of you."),
				tr("I can mend anything that holds still."),
				tr("It was a font once. It quenches well."),
				tr("Try letting the armour take the blow."),
			]
		"peddler":
			return [
				tr("One careful owner. Briefly."),
				tr("New stock. Do not ask whose."),
				tr("No credit. You understand why."),
				tr("It washes out, mostly."),
				tr("I knew you would be back. I had a buyer for the boots."),
			]
		"teacher":
			return [
				tr("I went down once. Sit."),
				tr("And what did we learn?"),
				tr("My best pupils are all still down there."),
				tr("Again. Slower. Alive, this time."),
			]
		"bones":
			return [
				tr("The bones never lie. They can be paid."),
				tr("They were asking after you."),
				tr("This one was a bishop. He rolls low."),
				tr("Luck is only a habit of the dead."),
			]
	return []
