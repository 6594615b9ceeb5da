//! Formulas, which are written alike in every language.

pub const RULES: &str = r##"
sum: Sum:(<product> {"+" <product> | Minus:("-" <product>)})
product: Product:(<power> {"*"|"×" <power>|<unknown> | Over:("/" <power>) | #tight &(#name|"(") <power> | &("(" #name "-"|"+" #number ")") <power>})
power: Minus:("-" <power>) | <atom> | Power:(<atom> "^" <atom>)
atom: Numeral:#number | !#name <number> | <variable> | "(" <sum> ")" | "{" <sum> "}" | Bars:("|" <sum> "|")
atom: Min:(min <arguments>) | Max:(max <arguments>) | "{" Product:(<product> Over:("\" over <sum>)) "}" | floor "(" <sum> ")"
atom: Gcd:(gcd <arguments>) | "⌊" <sum> "⌋" | Ceiling:("⌈" <sum> "⌉")
atom: Total:("∑" {"_"|"^" (#any | "{" {!"}" #any} "}")} <atom> | sum "(" <sum> ")")
arguments: "("|"{" <sum> {"," <sum>} ")"|"}"
variable: !<article> Thing:(Names:(Name:(#name | #term &(<sign>|"*"|"+"|("." #tight #term)))) ["." Length:(length|size ["(" ")"]) | "." Items:(val|value)])
variable: Thing:(Nodes:node Items:("." val|value)) | Thing:(len "(" Names:(Name:#term) Length:")")

chain: #cost Chain:(<operand> {Comma:"," <operand>} <sign> <operand> {<sign>|Comma:"," <operand>})
// One that a comma cannot go on from.
condition: Chain:(<operand> {Comma:"," <operand>} <sign> <operand> {<sign> <operand>})
unknown: !<filler> Thing:(Names:(Name:#term))
operand: <sum> | #cost <unknown> | Ellipsis:"…" | <tuple>
tuple: Tuple:("("|"["|"{" <sum>|<unknown> "," <sum>|<unknown> {"," <sum>|<unknown>} ")"|"]"|"}")
sign: AtMost:"≤" | Less:"<" | Equal:"=" | AtLeast:"≥" | More:">" | Unequal:"≠"
interval: "[" AtLeast:<sum> ","|"~" (AtMost:<sum> "]" | Less:<sum> ")")

// A_1, A_2, …, A_N
run: Name:#name {[","] Name:#name} [","] Ellipsis:("…"|"..") [","] Name:#name {[","] Name:#name}
names: Names:(<run> | "("|"{" <run> ")"|"}")
// The values that are listed for a letter, a word or a number.
value: Value:(#quoted | ["-"] #number | #rare !("("|")"|","|":"|"["|"{"|"}") #sign)
values: <listed> {<or> <listed>} | "{" <listed> {"," <listed>} "}"
listed: <value> | Span:(<value> "-"|"~" <value>) | Span:(<value> "," "…" "," [<or>] <value>) | Span:(<value> "," <value> "," "…" "," [<or>] <value>)
lone: <value> !("-"|"~"|<through>|("," "…"))
stop: "."|":"|";"|","|"!"
edge: #end | &("."|")"|";"|":") | #rare &(","|"(")
// A line of a format.
format: Line:(Next:() Thing:(Names:(<run> | Name:#name)) {Thing:(Names:(<run> | Name:#name))})
"##;
