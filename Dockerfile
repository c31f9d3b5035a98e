FROM python:3.13-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/pensdown && /opt/pensdown/bin/pip install --no-cache-dir -c constraints.txt .

FROM python:3.13-slim
COPY --from=build /opt/pensdown /opt/pensdown
RUN useradd --create-home --uid 10001 pensdown
USER pensdown
WORKDIR /home/pensdown
ENV PATH="/opt/pensdown/bin:$PATH" PYTHONUNBUFFERED=1
EXPOSE 8000
CMD ["pensdown", "serve", "--host", "0.0.0.0"]
