# Reads the moves for 1 to `disks` disks on 3, 4 and 5 pegs, in that order, and draws them as an SVG.

function x_of(n) { return 70 + n * 450 / disks }
function y_of(moves) { return 310 - 14 * log(moves) / log(10) }

function label(x, y, anchor, class, text) {
    printf "<text x=\"%.0f\" y=\"%.0f\" text-anchor=\"%s\" class=\"%s\">%s</text>\n", x, y, anchor, class, text
}

{
    pegs = 3 + int((NR - 1) / disks)
    points[pegs] = points[pegs] sprintf(" %.0f,%.1f", x_of((NR - 1) % disks + 1), y_of($1))
    last[pegs] = $1
}

END {
    print "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 680 360\" width=\"680\" role=\"img\">"
    print "<title>Moves against disks, for three, four and five pegs</title>\n<style>"
    print "rect{fill:#f6f8fa}path{stroke:#d0d7de}polyline{fill:none;stroke-width:2.5}"
    print "text{font:14px sans-serif}.ink{fill:#1f2328}"
    split("- - #c4432b #0969da #1a7f37", colour, " ")
    for (pegs = 3; pegs <= 5; pegs++)
        printf "text.p%d{fill:%s}polyline.p%d{stroke:%s}\n", pegs, colour[pegs], pegs, colour[pegs]
    print "</style>\n<rect width=\"680\" height=\"360\" rx=\"8\"/>"
    for (power = 0; power <= 20; power += 4) {
        printf "<path d=\"M70 %dH520\"/>\n", 310 - 14 * power
        label(62, 315 - 14 * power, "end", "ink", power ? "10<tspan dy=\"-6\" font-size=\"10\">" power "</tspan>" : 1)
    }
    for (n = 0; n <= disks; n += 8) label(x_of(n), 330, "middle", "ink", n)
    label(295, 350, "middle", "ink", "disks")
    label(70, 20, "start", "ink", "moves, on a logarithmic scale")
    for (pegs = 3; pegs <= 5; pegs++) {
        printf "<polyline class=\"p%d\" points=\"%s\"/>\n", pegs, substr(points[pegs], 2)
        value = length(last[pegs]) > 9 ? sprintf("%.1e", last[pegs]) : last[pegs]
        label(528, y_of(last[pegs]) + 5, "start", "p" pegs, pegs " pegs: " value)
    }
    print "</svg>"
}
