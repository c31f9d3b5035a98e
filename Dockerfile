FROM python:3.13-slim AS build
WORKDIR /source
COPY . .
ARG EXTRA=""
RUN python -m venv /opt/pensdown && /opt/pensdown/bin/pip install --no-cache-dir -c constraints.txt ".$EXTRA"

FROM python:3.13-slim
# With EXTRA="[ai]" it is the image of the AI judge, whose model needs OpenMP.
ARG EXTRA=""
RUN [ -z "$EXTRA" ] || { apt-get update && apt-get install -y libgomp1 && rm -r /var/lib/apt/lists; }
COPY --from=build /opt/pensdown /opt/pensdown
RUN useradd --create-home --uid 10001 pensdown
USER pensdown
WORKDIR /home/pensdown
# A volume that is mounted here takes this folder's owner.
RUN mkdir .cache
ENV PATH="/opt/pensdown/bin:$PATH" PYTHONUNBUFFERED=1
EXPOSE 8000
CMD ["pensdown", "serve", "--host", "0.0.0.0"]
