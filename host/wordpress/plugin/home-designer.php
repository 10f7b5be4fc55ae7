<?php
/**
 * Plugin Name: Home Designer
 * Description: A block and a shortcode that show the apartment finish configurator.
 * Version: PLUGIN_VERSION
 * Requires at least: 6.1
 * Requires PHP: 7.4
 * Update URI: false
 */

namespace HomeDesigner;

defined('ABSPATH') || exit;

const ATTRIBUTES = ['company-origin', 'project', 'building', 'apartment', 'layout', 'lang'];

/** Written by the server that gave the plugin. No author can name another script. */
function settings(): array
{
    return wp_json_file_decode(__DIR__ . '/settings.json', ['associative' => true]);
}

function markup(array $given, string $wrapper): string
{
    wp_enqueue_script('home-designer', settings()['server'] . '/home-designer.js', [], null, true);
    $attributes = '';
    foreach (ATTRIBUTES as $name) {
        $value = (string) ($given[$name] ?? '');
        if ($value !== '') {
            $attributes .= sprintf(' %s="%s"', $name, esc_attr($value));
        }
    }
    $style = 'display:block;height:100svh';
    return "<div $wrapper><home-designer$attributes style=\"$style\"></home-designer></div>";
}

/** @param array|string $given WordPress passes an empty string for no attributes. */
function shortcode($given): string
{
    $given = (array) $given;
    $class = 'wp-block-home-designer-designer align' . sanitize_html_class($given['align'] ?? 'full');
    return markup($given, "class=\"$class\"");
}

function block(array $given): string
{
    // WordPress writes the class only for an alignment that differs from the default.
    $isFull = $given['align'] === 'full';
    return markup($given, get_block_wrapper_attributes($isFull ? ['class' => 'alignfull'] : []));
}

function register(): void
{
    add_shortcode('home-designer', __NAMESPACE__ . '\shortcode');

    $language = substr(determine_locale(), 0, 2);
    $texts = array_map(fn (array $text): string => $text[$language] ?? $text['en'], settings()['texts']);
    $needs = ['wp-blocks', 'wp-block-editor', 'wp-components', 'wp-element'];
    $version = (string) filemtime(__DIR__ . '/block.js');
    wp_register_script('home-designer-block', plugins_url('block.js', __FILE__), $needs, $version);
    wp_localize_script('home-designer-block', 'homeDesignerTexts', $texts);
    register_block_type('home-designer/designer', [
        'api_version' => 2,
        'title' => 'Home Designer',
        'description' => $texts['description'],
        'category' => 'embed',
        'icon' => 'admin-home',
        'attributes' => array_fill_keys(ATTRIBUTES, ['type' => 'string'])
            + ['align' => ['type' => 'string', 'default' => 'full']],
        'supports' => ['align' => ['wide', 'full'], 'html' => false],
        'editor_script' => 'home-designer-block',
        'render_callback' => __NAMESPACE__ . '\block',
    ]);
}

function without_blocking(string $tag, string $handle): string
{
    return $handle === 'home-designer' ? str_replace(' src=', ' async src=', $tag) : $tag;
}

add_action('init', __NAMESPACE__ . '\register');
add_filter('script_loader_tag', __NAMESPACE__ . '\without_blocking', 10, 2);
