"""Words for hand histories that cannot be read."""

from wildhand.messages.entry import Words

WORDS = {
    "hand_without_first_line": Words("it is cut off: its first line is missing", "记录不完整：缺少第一行"),
    "players_of_one_name": Words("two players have the same name", "有两位玩家同名"),
    "hand_without_seats": Words(
        "it is cut off, or is not in English: it lists no seats", "记录不完整，或不是英文：没有列出座位"
    ),
    "hand_without_summary": Words("it is cut off: it has no summary", "记录不完整：没有总结部分"),
    "hand_cancelled": Words("it was cancelled", "这手牌已被取消"),
    "hand_runs_into_another": Words(
        "it runs into a hand whose first line is missing", "它后面紧接着一手缺少第一行的牌"
    ),
    "summary_cut_off": Words("it is cut off: its summary is not whole", "记录不完整：总结部分不全"),
    "no_amount_in_history": Words("{given} is no amount", "{given} 不是金额"),
    "wrong_count_of_players": Words(
        "a hand has 2 to {most} players, not {count}", "一手牌应有 2 到 {most} 位玩家，而不是 {count} 位"
    ),
    "raise_below_own_bet": Words(
        "a raise to {total} is less than that player has bet already", "加注到 {total} 少于该玩家已下的注"
    ),
    "no_player_left": Words("no player is left in the hand", "这手牌没有剩下任何玩家"),
    "board_cut_off": Words(
        "it is cut off: several players are left, and the board is not whole", "记录不完整：还剩多位玩家，公共牌却不全"
    ),
    "more_cards_than_dealt": Words("it has more cards than its game deals", "牌数多于这种玩法所发的牌"),
    "pot_does_not_add_up": Words(
        "it does not add up: {pot} went into the pot, and {paid_out} came out, rake included",
        "账目不符：底池投入 {pot}，连同抽水却支出 {paid_out}",
    ),
    "folded_player_wins": Words("a player who has folded wins a pot", "已弃牌的玩家赢得了底池"),
    "game_that_we_lack": Words("we lack its game: {given}", "不支持它的玩法：{given}"),
    "item_for_each_player": Words(
        "{name} needs an item for each of the {count} players", "{name} 应为 {count} 位玩家各列一项"
    ),
    "unreadable_action": Words("cannot read the action {given}", "无法读取行动 {given}"),
    "bet_above_stack": Words(
        "it does not add up: p{seat} bets more than its stack", "账目不符：p{seat} 的下注超过了筹码量"
    ),
    "results_against_actions": Words(
        "it is cut off, or does not add up: its results do not follow from its actions",
        "记录不完整，或账目不符：结果与行动对不上",
    ),
    "hand_without_results": Words(
        "it is cut off: it has no results, and its actions name no winner", "记录不完整：没有结果，从行动也看不出赢家"
    ),
    "hand_without_start": Words("it is cut off: its start is missing", "记录不完整：缺少开头"),
    "history_of_a_site": Words("a history of {site}", "{site} 的手牌记录"),
    "history_not_in_english": Words("a history in another language than English", "非英文的手牌记录"),
    "tournament_summary": Words("a tournament summary", "锦标赛总结"),
    "format_that_we_lack": Words(
        "it is {form}, which we do not read; a tracker can export hands as Open Hand History, which we do",
        "这是{form}，我们无法读取；追踪软件可以把手牌导出为我们能读取的 Open Hand History",
    ),
    "file_without_hands": Words("it is {form}", "这是{form}"),
    "history_line_too_long": Words("a line of over {most:,} characters is refused", "不接受超过 {most:,} 个字符的一行"),
    "log_too_long": Words("a log of over {megabytes} MB is refused", "不接受超过 {megabytes} MB 的日志"),
    "phh_too_large": Words(
        "a hand of PHH is refused if it has over {kilobytes} KB, or over {points:,} full stops",
        "不接受超过 {kilobytes} KB 或句点多于 {points:,} 个的一手 PHH",
    ),
    "archives_too_deep": Words("it has over {most} archives inside one another", "压缩包嵌套超过 {most} 层"),
    "inner_zip_too_large": Words(
        "a zip inside an archive may have {megabytes} MB; unpack the outer one",
        "压缩包内的 zip 最大为 {megabytes} MB；请先解开外层",
    ),
    "saved_for_two": Words(
        "one hand was saved both for {first} and for {second}; pass --player with one of them",
        "同一手牌分别为 {first} 和 {second} 保存过；请用 --player 指定其中一位",
    ),
    "queen_or_jack": Words(
        "{given} is a queen in Dutch and a jack in French, and nothing else tells the language",
        "{given} 在荷兰语中是 Q，在法语中是 J，而无从判断语言",
    ),
    "no_history": Words("no hand history", "手牌记录以外的文件"),
    "usual_encodings": Words("any usual encoding", "任何常见编码"),
    "advice_encoding": Words("; name the file's with encoding=", "；请用 encoding= 指明文件的编码"),
    "rest_is_no_text": Words("the rest of it is no text in {encoding}{advice}", "其余部分不是{encoding}的文本{advice}"),
    "history_is_no_text": Words("it is no text in {encoding}{advice}", "它不是{encoding}的文本{advice}"),
    "unreadable_end": Words("it cannot be read to its end: {reason}", "无法读到末尾：{reason}"),
    "unreadable_history": Words("it cannot be read: {reason}", "无法读取：{reason}"),
    "no_hand_starts": Words("no hand starts in the next {megabytes} MB", "之后的 {megabytes} MB 中没有任何一手牌开始"),
    "hand_too_long": Words("a hand of over 1 MB is refused", "不接受超过 1 MB 的一手牌"),
    "hand_lacks_a_field": Words("it lacks {name}", "缺少 {name}"),
    "hand_against_its_format": Words(
        "it is cut off, or is not as its format says: {reason}", "记录不完整，或不符合其格式：{reason}"
    ),
}
