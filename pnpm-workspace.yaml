packages:
  - apps/*
  - packages/*
  - e2e
  - e2e/samples/{vite-react,vite-react-18,next,svelte,vue}

verifyDepsBeforeRun: install

# DSH 0.1.0-rc.8 crashes at start-up on the newer cordis packages that its ranges allow.
overrides:
  '@deepseek-ai/cordis': 4.0.1
  '@deepseek-ai/cordis-plugin-group': 1.0.1
  '@deepseek-ai/cordis-plugin-hmr': 1.0.16
  '@deepseek-ai/cordis-plugin-include': 1.0.6
  '@deepseek-ai/cordis-plugin-loader': 1.0.2
  '@deepseek-ai/cordis-plugin-timer': 1.1.3
  # DSH would otherwise pair its React 18 with the sample apps' react-dom 19.
  '@tanstack/react-virtual>react-dom': 18.3.1

allowBuilds:
  '@deepseek-ai/dsh-subprocess-local': false
  '@google/genai': false
  koffi: false
  node-pty: false
  protobufjs: false
