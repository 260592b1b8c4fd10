"""Words for arguments of any call, and for where in a larger call a fault is."""

from wildhand.messages.entry import Lead, Words

WORDS = {
    "verbatim": Words("{text}", "{text}"),
    "in_row": Words("row {place}, ", "第 {place} 行，"),
    "in_spot": Words("spot {place}, ", "局面 {place}，"),
    "in_table": Words("table {place}, ", "牌桌 {place}，"),
    "in_line": Words("line {line}: ", "第 {line} 行："),
    "in_file": Words("{path}: ", "{path}："),
    "not_an_encoding": Words("{given} is no text encoding", "{given} 不是文本编码"),
    "with_hint": Words("{fault}{hint}", "{fault}{hint}"),
    "in_item": Words("{name}[{index}]: ", "{name}[{index}]: "),
    "not_a_choice": Words(
        "must be one of {choices}, not {given}", "必须是 {choices} 之一，而不是 {given}", Lead.SUBJECT
    ),
    "not_whole_between": Words(
        "must be a whole number from {least} to {most:,}, not {given}",
        "必须是 {least} 到 {most:,} 的整数，而不是 {given}",
        Lead.SUBJECT,
    ),
    "not_whole_from": Words(
        "must be a whole number of {least} or more, not {given}",
        "必须是不小于 {least} 的整数，而不是 {given}",
        Lead.SUBJECT,
    ),
    "not_positive": Words(
        "must be a positive, finite number, not {given}", "必须是有限的正数，而不是 {given}", Lead.SUBJECT
    ),
    "not_a_function": Words("must be a function, not {given}", "必须是函数，而不是 {given}", Lead.SUBJECT),
    "not_an_executor": Words(
        "must be an Executor, such as Dask's client.get_executor(), not {given}",
        "必须是 Executor，例如 Dask 的 client.get_executor()，而不是 {given}",
        Lead.SUBJECT,
    ),
    "progress_with_executor": Words(
        "runs on the caller's thread, so it cannot go with an executor",
        "在调用者的线程上运行，不能与 executor 同用",
        Lead.SUBJECT,
    ),
    "unknown_argument": Words("{given} is no argument of equity", "{given} 不是 equity 的参数"),
    "backend_missing": Words("is {name}, which this processor lacks", "是 {name}，但此处理器不支持", Lead.SUBJECT),
}
