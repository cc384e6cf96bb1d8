# Prints the size of the group of the 5x5x5 and the 7x7x7, and GAP's median time for it in ms.
# Run it with `gap -q benches/peers/groups.g < /dev/null`.

# A clockwise quarter turn of one layer, counted from 1, as a permutation of the stickers.
LayerTurn := function(size, face, layer)
    local stickers, axis, sign, turned;
    stickers := Filtered(Tuples([-size .. size], 3), point ->
        Number(point, x -> AbsInt(x) = size) = 1 and Number(point, x -> (x + size) mod 2 = 1) = 2);
    axis := QuoInt(Position("RLUDFB", face) + 1, 2);
    sign := 2 * (Position("RLUDFB", face) mod 2) - 1;
    turned := function(point)
        local image, next, final;
        if Maximum(1 - size, Minimum(size - 1, sign * point[axis])) <> size + 1 - 2 * layer then
            return point;
        fi;
        image := ShallowCopy(point);
        next := axis mod 3 + 1;
        final := next mod 3 + 1;
        image[next] := sign * point[final];
        image[final] := -sign * point[next];
        return image;
    end;
    return PermListList(stickers, List(stickers, turned));
end;;

SizeScreen([4096]);;
for size in [5, 7] do
    turns := ListX([1 .. QuoInt(size, 2)], "UDRLFB", {layer, face} -> LayerTurn(size, face, layer));
    times := [];
    for run in [1 .. 5] do
        start := NanosecondsSinceEpoch();
        elements := Size(Group(turns));
        Add(times, QuoInt(NanosecondsSinceEpoch() - start, 10^6));
    od;
    Print(size, " ", SortedList(times)[3], " ", elements, "\n");
od;
