"""Units as standards spell them, and their conversion."""

import re
from functools import cache
from typing import Any, NamedTuple

from graphdb.text.scripts import HAN

# Symbols that Pint reads as they stand. Its own parser would find a unit in "a", "at" or "as".
_SYMBOLS = (
    "nm µm mm cm dm m km ft yd mg g kg t lb oz ns µs ms s min h N mN kN MN daN kgf lbf kip "
    "Pa hPa kPa MPa GPa bar mbar psi ksi atm torr mmHg J mJ kJ MJ Wh kWh eV keV MeV cal kcal "
    "µW mW W kW MW GW hp µV mV V kV MV µA mA A kA Ah mAh VA kVA MVA mΩ Ω kΩ MΩ pF nF µF "
    "nH µH mH nT µT mT mHz Hz kHz MHz GHz THz K mL ml L gal rad mrad rpm mph ppm lm lx cd "
    "mol mmol Gy mGy Sv mSv µSv Bq B kB MB GB TB KiB MiB GiB TiB"
)
# Pint's name for a unit, and the other ways to write it.
_SPELLINGS = {
    "nm": "nanometres? nanometers? 纳米",
    "µm": "um microns? micrometres? micrometers? 微米",
    "mm": "millimetres? millimeters? 毫米",
    "cm": "centimetres? centimeters? 厘米",
    "m": "metres? meters? 米",
    "km": "kilometres? kilometers? 千米 公里",
    "m**2": "平方米",
    "m**3": "立方米",
    "inch": r"inch(?:es)? in(?=[²³23/,;).]|\s\(|$) 英寸",
    "thou": "mils?",
    "ft": "foot feet 英尺",
    "mile": "miles? 英里",
    "g": "grams? 克",
    "kg": "kilograms? Kg 千克 公斤",
    "t": "tonnes? 吨",
    "lb": "lbs pounds? 磅",
    "ns": "nanoseconds?",
    "µs": "usec microseconds? 微秒",
    "ms": "msecs? milliseconds? 毫秒",
    "s": "secs? seconds? 秒",
    "min": "mins minutes? 分钟",
    "h": "hrs? hours? 小时",
    "day": "days? 天",
    "week": "weeks?",
    "month": "months? 个月",
    "year": "years? 年",
    "N": "newtons? 牛顿 牛",
    "kN": "KN 千牛",
    "N*m": "Nm N[-\\s]m",
    "kN*m": "kNm",
    "ft*lbf": "ft-lbf? lbf?-ft",
    "inch*lbf": "in-lbf? lbf?-in",
    "Pa": "帕",
    "kPa": "KPa 千帕",
    "MPa": "Mpa 兆帕",
    "W": "watts? 瓦",
    "kW": "KW kilowatts? 千瓦",
    "V": "volts? 伏",
    "A": "amperes? amps?",
    "Ω": "ohms?",
    "Hz": "hertz 赫兹",
    "kHz": "KHz",
    "L": "litres? liters? 升",
    "knot": "knots?",
    "rpm": "r/min",
    "degC": r"°\s?C ℃ deg(?:rees?)?\s(?:Celsius|C) 摄氏度",
    "degF": r"°\s?F ℉ deg(?:rees?)?\s(?:Fahrenheit|F)",
    "degree": "° deg(?:rees?)? 度",
    "percent": r"% per\s?cent",
    "bit": "bits? 比特",
    "B": "bytes? octets? 字节",
    "kB": "KB kilobytes?",
    "MB": "megabytes?",
    "bit/s": "bps",
    "kbit/s": "[kK]bps [kK]bit/s",
    "Mbit/s": "Mbps Mbit/s",
    "Gbit/s": "Gbps Gbit/s",
}
# Levels, hardness scales and counts. Each can be compared only with itself.
_UNCONVERTED = "dBm dBW dBA dBi dBµV dBµA dB HRC HRB HBW HB HV times cycles characters 倍 次"

_NAMES = {re.compile(way): name for name, ways in _SPELLINGS.items() for way in ways.split()}
_PLAIN = frozenset(f"{_SYMBOLS} {_UNCONVERTED}".split())
_ONE = "|".join(sorted([*(way.pattern for way in _NAMES), *_PLAIN], key=lambda w: (-len(w), w)))
_ONE = _ONE.replace("µ", "[µμ]").replace("Ω", "[Ω\u2126]")
_POWER = r"[²³]|\^?[23](?![\d.,]\d|\d)"
_END = rf"(?:(?<=[{HAN}%℃℉])|(?![A-Za-z0-9_]))"
_FACTOR = re.compile(rf"({_ONE})({_POWER})?{_END}")
_JOINT = re.compile(r"[/·⋅*]|\sper\s")
_MOST_FACTORS = 4


class Scale(NamedTuple):
    """An amount in base units is ``factor * number + offset``."""

    dimension: str
    factor: float
    offset: float = 0.0


def read_unit(text: str, start: int) -> tuple[str, int]:
    """The unit at `start`, such as ``N/mm**2``, and where it ends. It is empty if there is none."""
    unit, end, joint = "", start, ""
    for _ in range(_MOST_FACTORS):
        factor = _FACTOR.match(text, start)
        if factor is None:
            break
        power = {"²": "**2", "2": "**2", "³": "**3", "3": "**3"}.get((factor[2] or " ")[-1], "")
        unit, end = unit + joint + _name(factor[1]) + power, factor.end()
        following = _JOINT.match(text, end)
        if following is None:
            break
        joint, start = "*" if following[0] in "·⋅*" else "/", following.end()
    return unit, end


@cache
def scale(unit: str) -> Scale:
    """How a unit converts. The first call takes half a second."""
    if not unit or not set(re.findall(r"[^\W\d]+", unit)).isdisjoint(_UNCONVERTED.split()):
        return Scale(unit, 1.0)
    zero, one = (_registry().Quantity(number, unit).to_base_units() for number in (0.0, 1.0))
    return Scale(str(one.units), one.magnitude - zero.magnitude, zero.magnitude)


@cache
def _name(spelling: str) -> str:
    spelling = spelling.replace("μ", "µ").replace("\u2126", "Ω")
    if spelling in _PLAIN:
        return spelling
    return next(name for way, name in _NAMES.items() if way.fullmatch(spelling))


@cache
def _registry() -> Any:
    from pint import UnitRegistry

    return UnitRegistry()
