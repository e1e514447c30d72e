# UNTESTED: no container engine has run this file. See docs/backup-and-deployment.md.
name: muninn
services:
  muninn:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    init: true
    restart: unless-stopped
    stop_grace_period: 1m
    # To let in the phones on your network, drop "127.0.0.1:" and put this machine's address in the URL.
    ports:
      - "127.0.0.1:8765:8765"
    environment:
      MUNINN_WEB__URL: http://localhost:8765
    volumes:
      - home:/data
      - models:/cache
volumes:
  home:
  models:
