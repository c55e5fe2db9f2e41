class_name DeviceLanguage
extends RefCounted
## The locale to speak on a device that has one of its own.

const TRADITIONAL_PLACES: Array[String] = ["TW", "HK", "MO"]


## Call it before the locale is set. The engine drops the script from Android's `zh_HK_#Hans`.
static func find() -> String:
	var own := OS.get_locale()
	var engines := TranslationServer.get_locale()
	return locale_for(own if TranslationServer.standardize_locale(own) == engines else engines)


## The engine would give Simplified Chinese to a reader of Traditional, which Android and iOS do not.
static func locale_for(device: String) -> String:
	var parts := device.replace("-", "_").replace("#", "").split("_")
	if parts[0] != "zh":
		return TranslationServer.standardize_locale(device)
	var is_traditional := "Hant" in parts
	for place in TRADITIONAL_PLACES:
		is_traditional = is_traditional or place in parts and "Hans" not in parts
	return "en" if is_traditional else "zh_CN"
