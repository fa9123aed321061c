services:
  paravent:
    build: .
    restart: unless-stopped
    init: true
    ports:
      - "3000:3000"
    # Each is passed on if it is set in the shell or in .env. docs/hosting/settings.md lists them all.
    environment:
      - PARAVENT_PUBLIC_URL
      - PARAVENT_TRUST_PROXY
      - PARAVENT_METRICS_FROM
      - PARAVENT_CREATE_KEY
      - PARAVENT_RETENTION_DAYS
      - PARAVENT_DATABASE
    volumes:
      - data:/data

volumes:
  data:
