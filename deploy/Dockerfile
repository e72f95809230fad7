# Build from the top of the checkout: docker build --file deploy/Dockerfile .

FROM python:3.13-slim AS build
RUN python -m venv /opt/popejoan
COPY locks/run.txt /source/locks/
# The image has no libpq, so it needs psycopg's own even on a Raspberry Pi, where the lock omits it.
RUN /opt/popejoan/bin/pip install --no-cache-dir --requirement /source/locks/run.txt "psycopg[binary]"
COPY pyproject.toml README.md /source/
COPY shared /source/shared
COPY services /source/services
COPY cli /source/cli
RUN /opt/popejoan/bin/pip install --no-cache-dir --no-deps /source

FROM python:3.13-slim
COPY --from=build /opt/popejoan /opt/popejoan
RUN useradd --uid 10001 popejoan && install --directory --owner popejoan /data /backups
ENV PATH=/opt/popejoan/bin:$PATH POPEJOAN_HOST=0.0.0.0 POPEJOAN_PORT=8000 POPEJOAN_DATA=/data
USER 10001
WORKDIR /backups
EXPOSE 8000
HEALTHCHECK --interval=5s --timeout=5s --start-period=20s CMD ["python", "-c", \
    "import os, urllib.request as r; r.urlopen(f\"http://127.0.0.1:{os.environ['POPEJOAN_PORT']}/healthz\")"]
ENTRYPOINT ["popejoan"]
CMD ["serve"]
