# One client of the bridge: packets in, lines out, and never a blocked frame.
extends Reference

const JsonWriter = preload("json_writer.gd")

const MAX_LINE_BYTES = 256 * 1024 * 1024
# A program without the token must not be able to fill the game's memory.
const MAX_LINE_BYTES_BEFORE_HELLO = 16 * 1024
const PACKET_BYTES = 256 * 1024

var is_trusted := false
# Set while the game works on a request, so that replies keep their order.
var is_waiting := false

var _stream: StreamPeerTCP
var _is_closing := false
var _unfinished := PoolByteArray()
var _lines := []
var _outbox := PoolByteArray()
var _sent_bytes := 0


func _init(stream: StreamPeerTCP) -> void:
	_stream = stream
	_stream.set_no_delay(true)


func is_open() -> bool:
	return _stream.get_status() == StreamPeerTCP.STATUS_CONNECTED


func has_request() -> bool:
	return not (_lines.empty() or is_waiting or _is_closing)


func take_request() -> String:
	return _lines.pop_front()


# Stops at the first packet that ends a line, since answering that line may change the limit.
func receive() -> void:
	while _lines.empty() and is_open() and _stream.get_available_bytes() > 0:
		var limit: int = MAX_LINE_BYTES if is_trusted else MAX_LINE_BYTES_BEFORE_HELLO
		var packet: PoolByteArray = _stream.get_partial_data(int(min(limit, PACKET_BYTES)))[1]
		_split(packet)
		if _lines.empty() and _unfinished.size() > limit:
			_stream.disconnect_from_host()


# `outcome` holds a `result` or an `error`. Any reply to a client that is not trusted is its last.
func reply(id, outcome: Dictionary) -> void:
	outcome.jsonrpc = "2.0"
	outcome.id = id
	_outbox.append_array((JsonWriter.write(outcome) + "\n").to_utf8())
	_is_closing = not is_trusted


func flush() -> void:
	while _sent_bytes < _outbox.size() and _stream.is_connected_to_host():
		var last := int(min(_sent_bytes + PACKET_BYTES, _outbox.size())) - 1
		var accepted_bytes: int = _stream.put_partial_data(_outbox.subarray(_sent_bytes, last))[1]
		if accepted_bytes == 0:
			return
		_sent_bytes += accepted_bytes
	_outbox = PoolByteArray()
	_sent_bytes = 0
	if _is_closing:
		_stream.disconnect_from_host()


# Only whole lines are decoded, because a packet may end inside a character.
func _split(packet: PoolByteArray) -> void:
	# Byte arrays have no search, but as ASCII each byte is one character.
	var searchable := packet.get_string_from_ascii()
	var start := 0
	var end := searchable.find("\n")
	while end != -1:
		_unfinished.append_array(packet.subarray(start, end))
		var line := _unfinished.get_string_from_utf8().strip_edges()
		if line:
			_lines.append(line)
		_unfinished = PoolByteArray()
		start = end + 1
		end = searchable.find("\n", start)
	if start < packet.size():
		_unfinished.append_array(packet.subarray(start, -1))
