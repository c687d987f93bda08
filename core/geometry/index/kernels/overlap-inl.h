// The search of a grid for what a circle overlaps. Part of kernels.cpp.

HWY_FLATTEN ContactState overlap(const Grid& grid, const Circle& circle, const Hidden& hidden)
{
    const Vec2 local = circle.center - grid.origin;
    const double error = grid.margin + floatError * std::max(magnitude(local), circle.radius);
    const double outer = circle.radius + error;
    const double inner = hidden.any() ? 0 : std::max(circle.radius - error, 0.0);
    const int left = grid.columnOf(local.x() - outer);
    const int right = grid.columnOf(local.x() + outer);
    const int bottom = grid.rowOf(local.y() - outer);
    const int top = grid.rowOf(local.y() + outer);
    const auto squaresAt = [&](Slot slot) HWY_ATTR {
        return Chunk::at(grid, slot).seenFrom(each(local.x()), each(local.y())).squaredDistance();
    };

    // One chunk in each of two rows settles it for most small circles, with no branch on which way.
    unsigned inside = 0;
    unsigned doubtful = top > bottom + 1;
    HWY_UNROLL(2)
    for (const int row : {bottom, top}) {
        const std::uint32_t* starts = grid.startsOfRow(row);
        const Floats squares = squaresAt(starts[left]);
        inside |= bitsOf(floats, hn::Lt(squares, each(inner * inner)));
        doubtful |= bitsOf(floats, hn::Le(squares, each(outer * outer)));
        doubtful |= starts[right + 1] - starts[left] > lanes;
    }
    if (std::min(doubtful, unsigned(inside == 0)) == 0) [[likely]]
        return ContactState(int(ContactState::Overlapping) * (inside != 0));

    ContactState state = ContactState::Apart;
    for (int row = bottom; row <= top; ++row) {
        const std::uint32_t* starts = grid.startsOfRow(row);
        for (Slot slot = starts[left]; slot < starts[right + 1]; slot += lanes) {
            const Floats squares = squaresAt(slot);
            if (!hn::AllFalse(floats, hn::Lt(squares, each(inner * inner))))
                return ContactState::Overlapping;
            for (unsigned bits = bitsOf(floats, hn::Le(squares, each(outer * outer))); bits != 0;) {
                const Segment& segment = grid.segmentAt(slot + takeLowest(bits));
                if (!hidden.has(segment.wall))
                    state = std::max(state, contactWith(segment.straight(), circle));
                if (state == ContactState::Overlapping)
                    return state;
            }
        }
    }
    return state;
}
