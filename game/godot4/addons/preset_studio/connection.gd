## One client of the bridge: packets in, lines out, and never a blocked frame.
extends RefCounted

const JsonWriter = preload("json_writer.gd")

const MAX_LINE_BYTES = 256 * 1024 * 1024
## A program without the token must not be able to fill the game's memory.
const MAX_LINE_BYTES_BEFORE_HELLO = 16 * 1024
const PACKET_BYTES = 256 * 1024
const LINE_FEED = 0x0a

var is_trusted := false
## Set while the game works on a request, so that replies keep their order.
var is_waiting := false

var _stream: StreamPeerTCP
var _is_closing := false
var _unfinished := PackedByteArray()
var _lines: Array[String] = []
var _outbox := PackedByteArray()
var _sent_bytes := 0


func _init(stream: StreamPeerTCP) -> void:
	_stream = stream
	_stream.set_no_delay(true)


func is_open() -> bool:
	return _stream.get_status() == StreamPeerTCP.STATUS_CONNECTED


func has_request() -> bool:
	return not (_lines.is_empty() or is_waiting or _is_closing)


func take_request() -> String:
	return _lines.pop_front()


## Stops at the first packet that ends a line, since answering that line may change the limit.
func receive() -> void:
	# Polling closes a socket whose client has finished sending, so it waits until that client has its answers.
	if is_waiting or not _lines.is_empty() or not _outbox.is_empty():
		return
	_stream.poll()
	while _lines.is_empty() and is_open() and _stream.get_available_bytes() > 0:
		var limit := MAX_LINE_BYTES if is_trusted else MAX_LINE_BYTES_BEFORE_HELLO
		_split(_stream.get_partial_data(mini(_stream.get_available_bytes(), mini(limit, PACKET_BYTES)))[1])
		if _lines.is_empty() and _unfinished.size() > limit:
			close()


## `outcome` holds a `result` or an `error`. Any reply to a client that is not trusted is its last.
func reply(id: Variant, outcome: Dictionary) -> void:
	# Godot reads every number as a float, and would answer 1 with 1.0.
	var message := {jsonrpc = "2.0", id = int(id) if id is float and id == floorf(id) else id}
	message.merge(outcome)
	_outbox.append_array((JsonWriter.write(message) + "\n").to_utf8_buffer())
	_is_closing = not is_trusted


func flush() -> void:
	while _sent_bytes < _outbox.size() and is_open():
		var accepted_bytes: int = _stream.put_partial_data(_outbox.slice(_sent_bytes, _sent_bytes + PACKET_BYTES))[1]
		if accepted_bytes == 0:
			return
		_sent_bytes += accepted_bytes
	_outbox.clear()
	_sent_bytes = 0
	if _is_closing:
		close()


func close() -> void:
	_stream.disconnect_from_host()


# Only whole lines are decoded, because a packet may end inside a character.
func _split(packet: PackedByteArray) -> void:
	var start := 0
	var end := packet.find(LINE_FEED)
	while end != -1:
		_unfinished.append_array(packet.slice(start, end))
		var line := _unfinished.get_string_from_utf8().strip_edges()
		if line:
			_lines.append(line)
		_unfinished.clear()
		start = end + 1
		end = packet.find(LINE_FEED, start)
	_unfinished.append_array(packet.slice(start))
