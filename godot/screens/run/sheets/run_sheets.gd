class_name RunSheets
extends Node
## The sheets of a run, and the pause before one that comes unasked.

signal commanded(command: RunCommand)

## An unasked sheet waits this long after the last touch, so that it never rises under a tapping thumb.
const QUIET_SECONDS := 0.3
const LONGEST_WAIT := 1.2

var _game: Game
var _is_coming := false
var _waited := 0.0

@onready var bag: BagSheet = $Bag
@onready var charms: CharmSheet = $Charms
@onready var look_ahead: LookAheadSheet = $LookAhead
@onready var bargain: BargainSheet = $Bargain
@onready var fork: ForkSheet = $Fork
@onready var event: EventSheet = $Event
@onready var stall: StallSheet = $Stall
@onready var opening: OpeningSheet = $Opening
@onready var map: MapSheet = $Map
@onready var pause: PauseSheet = $Pause
@onready var inspect: InspectSheet = $Inspect


func _ready() -> void:
	for source: Signal in [bag.commanded, charms.commanded, look_ahead.commanded, pause.commanded]:
		source.connect(commanded.emit)
	for sheet: BargainSheet in [bargain, fork, event, stall]:
		sheet.commanded.connect(commanded.emit)
	pause.build_asked.connect(_show_build)


## Fills in what stays the same for the whole run.
func serve(game: Game, status: HudView.Status) -> void:
	_game = game
	bag.refusal = game.refusal
	bag.build = game.build
	pause.flame = _flame
	pause.stakes = game.stakes
	look_ahead.stakes = game.stakes
	pause.show_terms(game.run_terms())
	pause.show_hero(status.class_id, status.world, status.calling, status.rung)


## Shows what a new run has drawn.
func introduce() -> void:
	opening.show_terms(_game.run_terms(), _game.status().world_omen)
	opening.show_build(_game.build())


## Whether an event calls for a sheet. A bargain does not break into a fight, and the prompt still offers it.
func is_called_for(news: RunEvent, status: HudView.Status) -> bool:
	match news.type:
		RunEvent.Type.CHOICES_REACHED:
			return has_bargain(status)
		RunEvent.Type.CHARM_TAKEN, RunEvent.Type.OFFER_SKIPPED:
			# The stall gave way to the offer that it sold, and now comes back.
			var is_shopping := has_bargain(status) and _game.bargain().kind == CandleView.BargainKind.STALL
			return is_shopping and not stall.is_open()
	return news.type == RunEvent.Type.STAIRS_REACHED and status.can_descend


## Whether the hero stands at a prop with choices, and is at leisure to read them.
func has_bargain(status: HudView.Status) -> bool:
	return not status.bargain.is_empty() and _is_lull(status)


func sheet_for(kind: CandleView.BargainKind) -> BargainSheet:
	match kind:
		CandleView.BargainKind.FORK:
			return fork
		CandleView.BargainKind.EVENT:
			return event
		CandleView.BargainKind.STALL:
			return stall
	return bargain


## Tells the sheets that stay up after a choice what came of it.
func hear(events: Array[RunEvent], status: HudView.Status) -> void:
	for news in events:
		var chose := news as RunEvent.Chose
		if chose != null and event.is_open():
			event.show_outcome(chose.choice, events)
		elif chose != null and stall.is_open() and status.offer.is_empty():
			stall.show_sale(chose.choice, events, _game.bargain(), status)
		elif chose != null:
			stall.close()


## Says that a sheet is to come unasked. `take_due` tells when.
func expect() -> void:
	if not _is_coming:
		_is_coming = true
		_waited = 0.0


func is_coming() -> bool:
	return _is_coming


## Lets a frame pass. True, once, when the expected sheet may rise.
func take_due(delta: float, seconds_since_touch: float) -> bool:
	if not _is_coming or Sheet.top() != null:
		return false
	_waited += delta
	_is_coming = minf(_waited, seconds_since_touch) < QUIET_SECONDS and _waited < LONGEST_WAIT
	return not _is_coming


## Opens the sheet that the run waits on: an offer of charms, a bargain, or the ways down.
func open_due(game: Game, status: HudView.Status) -> void:
	if not status.offer.is_empty():
		charms.show_offer(game.offer(), game.build())
	elif not status.bargain.is_empty():
		var at_hand := game.bargain()
		sheet_for(at_hand.kind).show_bargain(at_hand, status.flame)
	elif status.can_descend:
		var can_climb_out := game.refusal(RunCommand.ClimbOut.new()) == CommandView.Refusal.NONE
		look_ahead.show_ways(game.ways(), can_climb_out, game.wax_forecast())


func close_all() -> void:
	_is_coming = false
	for sheet: Sheet in get_children():
		sheet.close()


func _is_lull(status: HudView.Status) -> bool:
	if status.flame != null and not status.flame.is_spared:
		return not status.flame.is_burning
	# A candle that is spared does not tell whether the hero is hunted.
	for figure in _game.frame().figures:
		if figure.side != StageView.Faction.HERO and figure.doing != StageView.Doing.ASLEEP:
			return false
	return true


func _flame() -> CandleView.Flame:
	return _game.status().flame


# Pause gives way, since the bag can start an action that needs time to pass.
func _show_build() -> void:
	pause.close()
	bag.show_build(_game.bag())
