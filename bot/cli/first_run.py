"""Prompts the operator for a bot token, and saves it in `.env`."""

import getpass
import re
import sys
from pathlib import Path

from bot.errors import ConfigurationError
from bot.settings import normalize_token, read_env_file

PORTAL_INSTRUCTIONS = """\
To get a token:
  1. Open https://discord.com/developers/applications and press New Application.
  2. Open its Bot page, press Reset Token, and copy the token. Leave the privileged intents off."""
DEMO_HINT = "To see a round with no token, run: make demo (or: python -m game)"
_TOKEN_PATTERN = r"[\w-]+\.[\w-]+\.[\w-]+"  # noqa: S105
# Other values that the developer portal offers to copy.
_NON_TOKEN_PATTERNS = (
    (r"[0-9]+", "the application id"),
    (r"[0-9a-f]{64}", "the public key"),
    (r"[\w-]{32}", "the client secret"),
    (r"https?://.*", "a link"),
)


def obtain_token(env_file: Path) -> str:
    """Prompt for the missing token. Raises `ConfigurationError` if `env_file` is misnamed or stdin is not a TTY."""
    for file_name in (".env.txt", "env", "env.txt"):
        if env_file.with_name(file_name).is_file():
            raise ConfigurationError(
                f"There is no DISCORD_TOKEN, but there is a file called {file_name}. "
                "Rename it to .env, with the dot and no ending (Windows may be hiding the .txt)."
            )
    message = f"There is no DISCORD_TOKEN in the environment or in {env_file}.\n\n{PORTAL_INSTRUCTIONS}"
    if not is_interactive():
        raise ConfigurationError(f"{message}\n  3. Put it in that file as DISCORD_TOKEN=your-token\n\n{DEMO_HINT}")
    print(f"{message}\n  3. Paste it below. Nothing will show as you paste.\n")
    return prompt_for_token(env_file)


def is_interactive() -> bool:
    return bool(sys.stdin and sys.stdin.isatty())


def prompt_for_token(env_file: Path) -> str:
    """Prompt until the input has a token's format, then save and return it. Empty input raises `ConfigurationError`."""
    while True:
        try:
            token = normalize_token(getpass.getpass("Token: "))
        except EOFError:
            token = ""
        except ConfigurationError as error:
            print(error)
            continue
        if not token:
            raise ConfigurationError(f"No token was entered, so nothing was saved. {DEMO_HINT}")
        if re.fullmatch(_TOKEN_PATTERN, token):
            break
        matches = (name for pattern, name in _NON_TOKEN_PATTERNS if re.fullmatch(pattern, token))
        description = next(matches, "something else")
        print(
            f"That looks like {description}, so it was not saved. The token is on the Bot page, under Reset Token, "
            "and has three parts with dots between them. Paste it once, or press Enter to stop."
        )
    save_token(env_file, token)
    print(f"Saved in {env_file}, which only you can read.")
    return token


def save_token(env_file: Path, token: str) -> None:
    """Set DISCORD_TOKEN in `env_file`, preserving its other lines."""
    lines = read_env_file(env_file).splitlines()
    other_lines = [line for line in lines if not re.match(r"(?i)\s*(export\s+)?DISCORD_TOKEN\s*(=|$)", line)]
    try:
        env_file.touch(mode=0o600)
        env_file.chmod(0o600)  # before the token is written
        env_file.write_text("\n".join([*other_lines, f"DISCORD_TOKEN={token}", ""]), encoding="utf-8")
    except OSError as error:
        raise ConfigurationError(
            f"The token could not be saved in {env_file}: {error.strerror}. Set DISCORD_TOKEN instead."
        ) from None
