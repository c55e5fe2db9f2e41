class_name Palette
## The palette's colours that the stage draws with, by what they mean.

const INK := Color("0b0a12")
const SLATE := Color("332c44")
const ASH := Color("9a93ad")
const BONE := Color("f4f0e6")
const BLOOD := Color("cf3b2e")
const FLAME := Color("f2762e")
const GOLD := Color("ffb938")
const BRIGHT := Color("fff08a")
const LEAF := Color("86b24d")
const SAP := Color("c9de7a")
const FRIEND := Color("6fd0b8")
const FROST := Color("c2f5df")
const WITCH := Color("a85cc7")
const ORCHID := Color("e3a1e8")
const NIGHT := Color("0e1f33")
const DANGER := Color("ff3d6e")

const RARITIES: Dictionary[ItemView.Rarity, Color] = {
	ItemView.Rarity.COMMON: BONE,
	ItemView.Rarity.FINE: LEAF,
	ItemView.Rarity.RARE: FRIEND,
	ItemView.Rarity.RELIC: GOLD,
}
