#!/bin/sh
# Runs the bot. After a failure, sleeps for `pokerbot restart-delay` seconds before it exits, so that the
# restarts by Docker or systemd stay below Discord's 1,000 logins a day. Their own delays ignore SHARD_COUNT.
# With --exit-on-config-error, status 78 is returned at once: for a supervisor that does not restart on it.
pokerbot &
child=$!
trap 'kill "$child" 2>/dev/null; wait "$child"; exit 0' TERM INT
wait "$child" && exit 0
status=$?
if [ "$status" = 78 ] && [ "$1" = --exit-on-config-error ]; then
    exit 78
fi
# The command fails if the settings are invalid, and the bot then exits before any login.
delay_seconds=$(pokerbot restart-delay 2>/dev/null) || delay_seconds=120
echo "pokerbot exited with status $status. Restarting in $delay_seconds seconds." >&2
sleep "$delay_seconds" &
child=$!
wait "$child"
exit "$status"
