class_name CostRow
extends Container
## A price as icons and numbers. What is lacking reads "held/needed".


## Shows a quote's cost and proceeds, and `gain`, a stack of material.
func show_quote(quote: Dictionary, gain := {}) -> void:
	var entries: Array[Dictionary] = []
	for part: Dictionary in quote.get("cost", []):
		if part.have < part.need:
			entries.append({"id": part.id, "text": "%d/%d" % [part.have, part.need], "style": &"BadLabel"})
		else:
			var style := &"CoinLabel" if part.id == "coin" else &""
			entries.append({"id": part.id, "text": str(part.need), "style": style})
	if quote.get("proceeds", 0) > 0:
		entries.append({"id": "coin", "text": "+%d" % quote.proceeds, "style": &"FineLabel"})
	if not gain.is_empty():
		entries.append({"id": gain.material, "text": "+%d" % gain.count, "style": &"FineLabel"})
	Chip.fill(self, entries)
	visible = not entries.is_empty()
