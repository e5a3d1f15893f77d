"""Words that say nothing about what a text is about."""

ENGLISH = frozenset(
    """
    a about above after again against all also am an and another any anyone are as at be because
    been before being below between both but by can cannot could did do does doing done down during
    e.g each either else etc ever every few for from further had has have having he her here hers
    herself him himself his how however i i.e if in into is it its itself just may me might more
    most much must my myself neither no nor not now of off on once only onto or other others
    otherwise our ours ourselves out over own per s same shall she should so some such t than that
    the their theirs them themselves then there thereby therefore thereof these they this those
    through thus to too under unless until up upon us very via was we were what when where whereas
    whether which while who whom whose why will with within without would yet you your yours
    """.split()  # noqa: SIM905 - easier to read and edit than 150 quoted words
)

CHINESE = frozenset(
    """
    的 地 得 了 着 过 和 与 及 或 以及 或者 并 并且 而 而且 但 但是 在 于 对 对于
    从 向 由 为 以 把 被 按 按照 是 有 其 其中 其他 其它 该 此 这 那 这些 那些 本
    各 每 所 之 等 中 上 下 内 时 后 前 个 也 都 就 则 即 将 应 应当 应该
    必须 宜 可 可以 能 不 不得 不应 如 如果 若 当 除 见 下列 以下 如下 什么 怎样 如何 吗 呢
    """.split()  # noqa: SIM905
)
