- insert:
    - id: workbench
      name: dsh-workbench
