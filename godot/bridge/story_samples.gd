class_name StorySamples
extends RefCounted
## Made-up views of the Haven's works and the credits, for scenes that run alone.

const EPILOGUE := "lights_out"


static func work() -> HavenView.Work:
	var price := HavenView.Price.new()
	price.need = 120
	price.have = 300
	var made := HavenView.Work.new()
	made.id = "swept_floor"
	made.quote = HavenView.Quote.new()
	made.quote.deal = HavenDeal.Build.new(made.id)
	made.quote.cost = [price]
	return made


static func credits() -> HavenView.Credits:
	var made := HavenView.Credits.new()
	made.runs = 34
	made.wins = 15
	made.kills = 5120
	made.rung = 4
	made.pages_read = 39
	made.pages = 48
	made.rescued = ["ratcatcher", "infirmarian", "surveyor", "pupil", "apprentice"]
	return made
