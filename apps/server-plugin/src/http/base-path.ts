export const BASE_PATH = '/workbench'
