"""Words for files of hands and spots, which only the commands read."""

from wildhand.messages.entry import Words

WORDS = {
    "in_guessed_encoding": Words(
        "{fault}; the file is read as {encoding}, which is a guess, so pass --encoding if it has another,"
        " such as gb18030",
        "{fault}；文件按猜测的 {encoding} 读取，若是其他编码（如 gb18030），请传入 --encoding",
    ),
    "unreadable_workbook": Words(
        "the file is no workbook that can be read ({reason}); for an archive of hand histories, use wildhand luck",
        "这个文件不是能读取的工作簿（{reason}）；手牌记录的压缩包请用 wildhand luck",
    ),
    "workbook_too_large": Words(
        "the workbook has more than {most:,} bytes once unpacked; save its sheet as CSV",
        "工作簿解压后超过了 {most:,} 字节；请把工作表另存为 CSV",
    ),
    "sheet_too_large": Words(
        "the worksheet has more than {cells:,} filled cells, {rows:,} rows or {columns:,} columns; save it as CSV",
        "工作表超过了 {cells:,} 个非空单元格、{rows:,} 行或 {columns:,} 列；请另存为 CSV",
    ),
    "cards_not_read": Words(
        "the column {column} holds cards, {cell}, but is not read; to read it, name it and the others of its kind with"
        " {options}, or pass --ignore-column {column}",
        "列 {column} 中有牌 {cell}，却不会被读取；要读取它，请用 {options} 指明它和同类的列，"
        "否则请传入 --ignore-column {column}",
    ),
    "column_not_read": Words(
        "the column {column} would not be read; name it {meant}, pick it with {option}, or pass"
        " --ignore-column {column}",
        "列 {column} 不会被读取；请把它命名为 {meant}、用 {option} 指明它，或传入 --ignore-column {column}",
    ),
    "street_without_cards": Words(
        "the column {column} has {cell}, which is no card; if it is no street, pass --ignore-column {column}",
        "列 {column} 中的 {cell} 不是牌；如果它不是公共牌，请传入 --ignore-column {column}",
    ),
    "money_not_read": Words(
        "the column {column} would not be read; name it {meant} if it has that amount, or pass"
        " --ignore-column {column}",
        "列 {column} 不会被读取；如果它是这项金额，请命名为 {meant}，否则请传入 --ignore-column {column}",
    ),
    "rake_in_odds": Words(
        "the column {column} would not be read, since expected chips are before any rake; pass"
        " --ignore-column {column}",
        "列 {column} 不会被读取，因为期望筹码不计抽水；请传入 --ignore-column {column}",
    ),
    "cell_has_error": Words("the cell {cell} has the error {error}", "单元格 {cell} 中是错误值 {error}"),
    "cell_has_no_value": Words(
        "the formula in the cell {cell} has no saved value; open the workbook in a spreadsheet, and save it",
        "单元格 {cell} 中的公式没有保存结果；请用电子表格程序打开工作簿并保存",
    ),
}
