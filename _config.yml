title: Learning by Pencil
author: the Learning by Pencil contributors
copyright: "2026"

only_build_toc_files: true
exclude_patterns: [".*", node_modules, src, tests, docs, benchmarks, dist, my-notebooks, handout, answers]

# Left empty, the Binder and Colab buttons follow the git remote. With no remote there are no buttons.
repository:
  url: ""
  branch: HEAD  # the default branch

# Once the site is published, give its address, and notebooks will link to it.
html:
  baseurl: ""

launch_buttons:
  notebook_interface: jupyterlab
  binderhub_url: https://mybinder.org

execute:
  execute_notebooks: cache
  timeout: 300
  stderr_output: remove  # progress bars; nbval still checks what goes there

parse:
  myst_enable_extensions: [amsmath, colon_fence, deflist, dollarmath, linkify, substitution, tasklist]

sphinx:
  extra_extensions: [pencilpress.site, sphinx.ext.autodoc, sphinx.ext.napoleon, sphinx.ext.viewcode]
  config:
    nb_execution_raise_on_error: true
    nb_execution_show_tb: true
    nb_merge_streams: true
    nb_ipywidgets_js: {}
    html_context: {default_mode: auto}
    myst_dmath_double_inline: true
    myst_linkify_fuzzy_links: false
    myst_heading_anchors: 3
    default_role: code
    autodoc_member_order: bysource
    autodoc_typehints: none
    add_module_names: false
    toc_object_entries: false
