"""Words for requests that the command or the server cannot take."""

from wildhand.messages.entry import Lead, Words

WORDS = {
    "folded_without_bets": Words("null is a folded seat, which needs bets", "null 表示已弃牌的座位，需要同时给出 bets"),
    "lines_without_pays": Words("go with pays", "必须与 pays 同用", Lead.SUBJECT),
    "unknown_painted_class": Words(
        "{given} is no class of hold'em hands in this game", "{given} 不是此玩法中德州扑克的手牌类别"
    ),
    "probability_of_other_game": Words(
        "/probability has hold'em under the default rules or the server's; ask /equity about others",
        "/probability 只用于默认规则或本服务器规则下的德州扑克；其他玩法请用 /equity",
        Lead.NONE,
    ),
    "request_too_long": Words(
        "it would take longer than one request may; narrow the ranges", "计算会超过单次请求的时限；请缩小范围"
    ),
    "amount_mistyped": Words(
        "{given} is no amount; write a number of 0 or more, such as 1000 or 112.05, with no mark for thousands",
        "{given} 不是金额；请写 0 或以上的数，如 1000 或 112.05，不要加千位分隔符",
    ),
    "amount_ambiguous": Words(
        "{given} is ambiguous; write {whole} or {fraction}", "{given} 有歧义；请写 {whole} 或 {fraction}"
    ),
    "amounts_with_inner_commas": Words(
        "{given} is ambiguous; write decimals with a point, and no mark for thousands",
        "{given} 有歧义；小数请用小数点，也不要加千位分隔符",
    ),
    "prizes_rise": Words(
        "{higher},{lower} pays the lower place more; list the first prize first, with no mark for thousands",
        "{higher},{lower} 使较低的名次奖金更多；请从第一名写起，也不要加千位分隔符",
    ),
    "board_less_than_flop": Words(
        "{given} is less than a flop; where there are several boards, give each whole",
        "{given} 不足三张；有多组公共牌时，请完整给出每一组",
    ),
    "amount_inexact": Words(
        "is too large for a number with a point, whose cents are exact only below 10^13; send whole chips",
        "太大：带小数点的数只有小于 10^13 时才能精确到分；请发送整数筹码",
        Lead.SUBJECT,
    ),
    "typed_amount_too_large": Words("an amount must be below 10^13", "金额必须小于 10^13"),
    "batch_in_batch": Words("a batch cannot contain a batch", "批量请求中不能再包含批量请求"),
    "batch_out_of_time": Words(
        "the batch had used up its time before this request; send it again",
        "轮到此请求时，批量请求的时限已用完；请重新发送",
    ),
    "worker_ended": Words("a worker has ended, so the server stops", "有一个工作进程已退出，所以服务器停止运行"),
    "client_has_gone": Words("the client has gone", "客户端已断开"),
    "server_is_busy": Words("{count} long requests are running; try again", "已有 {count} 个耗时的请求在运行；请重试"),
    # The rest are about the body of a request, and the shapes of its fields.
    "body_too_slow": Words("the body came too slowly", "请求体发送得太慢"),
    "body_too_large": Words("the body is over {most:,} bytes", "请求体超过了 {most:,} 字节"),
    "body_too_many_values": Words("the body has more than {most:,} values", "请求体中的值超过了 {most:,} 个"),
    "body_not_json": Words("the body cannot be read as JSON", "请求体无法按 JSON 读取"),
    "body_not_object": Words(
        "the body must be a JSON object, sent as application/json", "请求体必须是 JSON 对象，并以 application/json 发送"
    ),
    "field_named_twice": Words("give {first} or {second}, not both", "{first} 和 {second} 只能给出一个", Lead.NONE),
    "unknown_route": Words("{given} is not one of {routes}", "{given} 不是以下路由之一：{routes}"),
    "too_many_items": Words("may have at most {most:,} items", "最多只能有 {most:,} 项", Lead.SUBJECT),
    "field_missing": Words("is required", "是必填项", Lead.SUBJECT),
    "field_unknown": Words("is no field of this request", "不是此请求的字段", Lead.SUBJECT),
    "field_not_cards": Words(
        "must be a string or a list of strings and ids, not {given}",
        "必须是字符串，或由字符串和牌编号组成的列表，而不是 {given}",
        Lead.SUBJECT,
    ),
    "field_not_object": Words("must be an object", "必须是对象", Lead.SUBJECT),
    "field_not_name_or_object": Words("must be a name or an object", "必须是名称或对象", Lead.SUBJECT),
    "field_not_list": Words("must be a list", "必须是列表", Lead.SUBJECT),
    "field_not_string": Words("must be a string", "必须是字符串", Lead.SUBJECT),
    "field_not_integer": Words("must be a valid integer", "必须是整数", Lead.SUBJECT),
    "field_not_number": Words("must be a valid number", "必须是数字", Lead.SUBJECT),
    "field_not_boolean": Words("must be true or false", "必须是 true 或 false", Lead.SUBJECT),
}
