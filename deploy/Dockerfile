FROM python:3.15-slim
COPY pyproject.toml README.md /src/
COPY bot /src/bot
COPY game /src/game
RUN pip install --no-cache-dir "/src[postgres]" \
    && useradd --system --uid 10001 pokerbot \
    && install -d -m 700 -o pokerbot /data
COPY --chmod=755 deploy/keep-running.sh /usr/local/bin/keep-running
USER pokerbot
WORKDIR /data
VOLUME /data
CMD ["keep-running"]
