extends TestCase

const Shards := preload("shards.gd")

var files := Array(Shards.test_files())


func _shares(count: int) -> Array:
	return range(count).map(func(index): return Shards.share(files, "%d/%d" % [index + 1, count]))


func _seconds(share: Array) -> int:
	return share.reduce(func(sum, path): return sum + Shards.seconds_of(path), 0)


func test_every_file_is_in_exactly_one_shard():
	assert_has(files, get_script().resource_path)
	assert_eq(Shards.share(files, ""), files)
	var all := files.duplicate()
	all.sort()
	for count in [1, 2, 3, 8, files.size() + 1]:
		var dealt: Array = _shares(count).reduce(func(sum, share): return sum + share, [])
		dealt.sort()
		assert_eq(dealt, all, str(count))


func test_shards_are_about_equal():
	for count in [2, 3, 4]:
		var totals := _shares(count).map(_seconds)
		assert_lt(totals.max(), totals.min() * 1.05, str(count))


func test_every_timed_file_exists():
	for file in Shards.SECONDS:
		assert_has(files, Shards.TESTS + file)


func test_a_shard_that_does_not_exist_is_refused():
	for shard in ["0/2", "3/2", "-1/2", "1/0", "1", "1/2/3", "a/b", "1/", "1.5/2"]:
		assert_false(Shards.is_valid(shard), shard)
	for shard in ["", "1/1", "2/2"]:
		assert_true(Shards.is_valid(shard), shard)
