"""write_manuals.py PROGRAM FOLDER: writes a program's manual page and its bash and zsh completions, from its help."""

import os
import re
import shlex
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

PURPOSES = {
    "quayside": "console for a shop's background work",
    "quayside-cli": "run and steer a shop's background work without a display",
}
OPTION = re.compile(r"  (?:(-\w), )?(--[\w-]+)(?: (\S+))? +(.+)")


@dataclass(frozen=True)
class Option:
    names: tuple[str, ...]
    value: str
    meaning: str


@dataclass
class Help:
    """One page of help: the program's own, or a command's."""

    syntax: str
    prose: list[str]
    options: list[Option]
    examples: list[str]
    commands: dict[str, Help]

    @property
    def summary(self) -> str:
        return self.prose[0].splitlines()[0]


def output_of(program: Path, *arguments: str) -> str:
    environment = os.environ | {"LC_ALL": "C.UTF-8", "LANGUAGE": "", "QT_QPA_PLATFORM": "offscreen"}
    ended = subprocess.run([program, *arguments], env=environment, capture_output=True, encoding="utf-8", check=False)
    if ended.returncode != 0:
        sys.exit(f"{program} {shlex.join(arguments)} failed: {ended.stderr}")
    return ended.stdout.strip()


def read_option(line: str) -> Option:
    match = OPTION.fullmatch(line)
    if not match:
        sys.exit(f"This line of help does not read as an option: {line}")
    short, long, value, meaning = match.groups("")
    return Option((short, long) if short else (long,), value.strip("<>"), meaning)


def read_help(program: Path, *command: str) -> Help:
    usage, *paragraphs = output_of(program, *command, "--help").split("\n\n")
    page = Help(usage[usage.index(" [") + 1 :], [], [], [], {})
    for paragraph in paragraphs:
        heading, *lines = paragraph.splitlines()
        if heading == "Options:":
            page.options = [read_option(line) for line in re.sub(r"\n {3,}", " ", paragraph).splitlines()[1:]]
        elif heading == "Commands:":
            page.commands = {name: read_help(program, name) for name in (line.split()[0] for line in lines)}
        elif heading in ("Example:", "Examples:"):
            page.examples = [line.removeprefix("  ") for line in lines]
        else:
            page.prose.append(paragraph)
    for each in page.commands.values():
        each.options = [option for option in each.options if option not in page.options]
    return page


def roff(text: str) -> str:
    """Keeps text literal, so that an example can be pasted from the page."""
    escapes = {"\\": r"\e", "-": r"\-", "'": r"\(aq", "`": r"\(ga", '"': r"\(dq", "~": r"\(ti", "^": r"\(ha"}
    return re.sub(r"^\.", r"\\&.", "".join(escapes.get(each, each) for each in text), flags=re.MULTILINE)


def roff_options(page: Help) -> list[str]:
    return [
        f".TP\n\\fB{roff(', '.join(option.names))}\\fR \\fI{roff(option.value)}\\fR\n{roff(option.meaning)}"
        for option in page.options
    ]


def roff_prose(page: Help) -> list[str]:
    return [f".PP\n{roff(paragraph)}" for paragraph in page.prose]


def roff_examples(page: Help) -> list[str]:
    return [f".PP\n$ {roff(example)}" for example in page.examples]


def manual_page(name: str, version: str, page: Help) -> list[str]:
    lines = [f'.TH {name.upper()} 1 "" "Quayside {version}"', ".nh", ".ad l"]
    lines += [".SH NAME", f"{name} \\- {PURPOSES[name]}", ".SH SYNOPSIS", f".B {roff(name)}", roff(page.syntax)]
    lines += [".SH OPTIONS", *roff_options(page)]
    if page.commands:
        lines.append(".SH COMMANDS")
    for command in page.commands.values():
        lines += [f".SS {roff(command.syntax.partition('] ')[2])}", *roff_prose(command), *roff_options(command)]
        lines += roff_examples(command)
    if page.examples:
        lines += [".SH EXAMPLES", *roff_examples(page)]
    if page.prose:
        lines += [".SH NOTES", *roff_prose(page)]
    others = [f".BR {roff(other)} (1)," for other in PURPOSES if other != name]
    return [*lines, ".SH SEE ALSO", *others, "and the full manual in", ".IR /usr/share/doc/quayside ."]


def bash_completion(name: str, page: Help) -> list[str]:
    def option_names(each: Help) -> str:
        return " ".join(option.names[-1] for option in each.options)

    pages = [page, *page.commands.values()]
    valued = sorted({name for each in pages for option in each.options if option.value for name in option.names})
    return [
        f"_{name}() {{",
        f"    local options='{option_names(page)}' commands='{' '.join(page.commands)}' index",
        "    for ((index = 1; index < COMP_CWORD; index++)); do",
        "        case ${COMP_WORDS[index]} in",
        "        --) return ;;",
        f"        {' | '.join(valued)}) ((++index < COMP_CWORD)) || return ;;",
        *(
            f"        {command}) [[ $commands ]] && commands='' options+=' {option_names(each)}' ;;"
            for command, each in page.commands.items()
        ),
        "        esac",
        "    done",
        "    [[ $2 == -* ]] && commands=$options",
        '    mapfile -t COMPREPLY < <(compgen -W "$commands" -- "$2")',
        "}",
        f"complete -o default -F _{name} {name}",
    ]


def zsh_options(page: Help) -> str:
    specifications = []
    for option in page.options:
        meaning = re.sub(r"[][:\\]", r"\\\g<0>", option.meaning)
        action = {"DIR": "_files -/", "FILE": "_files"}.get(option.value, " ")
        value = f":{option.value.replace(':', ' ')}:{action}" if option.value else ""
        specifications += [f"{name}[{meaning}]{value}" for name in option.names]
    return shlex.join(specifications)


def zsh_completion(name: str, page: Help) -> list[str]:
    lines = [f"#compdef {name}", f"local -a common=({zsh_options(page)})"]
    if not page.commands:
        return [*lines, "_arguments $common"]
    return [
        *lines,
        f"local -a names=({shlex.join(f'{command}:{each.summary}' for command, each in page.commands.items())})",
        "local context state state_descr line",
        "local -A opt_args",
        "_arguments $common '1:command:{_describe command names}' '*::argument:->arguments' && return",
        "[[ $state == arguments ]] || return",
        "case $words[1] in",
        *(
            f"{command}) _arguments -S $common {zsh_options(each)} '*:file:_files' ;;"
            for command, each in page.commands.items()
        ),
        "esac",
    ]


def main() -> None:
    program, folder = map(Path, sys.argv[1:])
    name, page = program.name, read_help(program)
    for path, lines in {
        f"man/man1/{name}.1": manual_page(name, output_of(program, "--version").split()[-1], page),
        f"bash-completion/completions/{name}": bash_completion(name, page),
        f"zsh/site-functions/_{name}": zsh_completion(name, page),
    }.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
