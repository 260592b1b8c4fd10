"""The games in Chinese."""

# By the name that `Game` takes, and the title.
_NAMES = {
    ("holdem", "hold'em"): "德州扑克",
    ("omaha", "Omaha"): "奥马哈",
    ("omaha5", "5-card Omaha"): "五张奥马哈",
    ("omaha6", "6-card Omaha"): "六张奥马哈",
    ("omaha-hi-lo", "Omaha hi-lo"): "奥马哈高低",
    ("omaha5-hi-lo", "5-card Omaha hi-lo"): "五张奥马哈高低",
    ("omaha6-hi-lo", "6-card Omaha hi-lo"): "六张奥马哈高低",
    ("stud", "7-card stud"): "七张梭哈",
    ("stud-hi-lo", "stud hi-lo"): "梭哈高低",
    ("razz", "razz"): "Razz（梭哈比小）",
    ("draw", "5-card draw"): "五张换牌",
    ("a-5", "ace-to-five draw"): "A-5 比小",
    ("2-7", "deuce-to-seven draw"): "2-7 比小",
    ("badugi", "badugi"): "巴杜吉（Badugi）",
    ("badacey", "badacey"): "Badacey（A-5 与巴杜吉分池）",
    ("badeucy", "badeucy"): "Badeucy（2-7 与巴杜吉分池）",
    ("lazy-pineapple", "lazy pineapple"): "懒菠萝",
    ("greek", "Greek hold'em"): "希腊德州",
    ("holdem-hi-lo", "hold'em hi-lo"): "德州扑克高低",
    ("courchevel", "Courchevel"): "高雪维尔",
    ("courchevel-hi-lo", "Courchevel hi-lo"): "高雪维尔高低",
    ("three-card", "three-card poker"): "三张扑克",
    ("teen-patti", "teen patti"): "印度炸金花（Teen Patti）",
    ("zhajinhua", "zhajinhua"): "炸金花",
    ("muflis", "muflis"): "Muflis（三张比小）",
}
IN_CHINESE = {name: chinese for names, chinese in _NAMES.items() for name in names}
